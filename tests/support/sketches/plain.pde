// Suit War, as the handout describes it.
final int CARDS = 52;
final int NO_CARD = -1;
final String[] FACES = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"};
final String[] SUITS = {"C", "S", "D", "H"};

int[] hand1 = new int[CARDS];
int[] hand2 = new int[CARDS];
int top1, bottom1;
int top2, bottom2;
int rounds;

void setup() {
  size(400, 200);
  resetDecks();
}

void draw() {
  background(255);
  text(countCards(hand1) + " to " + countCards(hand2) + " after " + rounds, 20, 100);
  if (countCards(hand1) > 0 && countCards(hand2) > 0) doRound();
}

int[] generateDeck() {
  int[] deck = new int[CARDS];
  for (int card = 0; card < CARDS; card++) deck[card] = card;
  return deck;
}

void shuffleDeck(int[] deck) {
  for (int here = 0; here < deck.length; here++) {
    int there = int(random(deck.length));
    int held = deck[here];
    deck[here] = deck[there];
    deck[there] = held;
  }
}

void resetHand(int[] hand) {
  for (int bin = 0; bin < hand.length; bin++) hand[bin] = NO_CARD;
}

void resetDecks() {
  int[] deck = generateDeck();
  shuffleDeck(deck);
  resetHand(hand1);
  resetHand(hand2);
  top1 = 0;
  top2 = 0;
  bottom1 = 0;
  bottom2 = 0;
  for (int dealt = 0; dealt < 26; dealt++) {
    bottom1 = addCardToBottom(hand1, bottom1, deck[dealt]);
    bottom2 = addCardToBottom(hand2, bottom2, deck[dealt + 26]);
  }
}

int countCards(int[] hand) {
  int count = 0;
  for (int bin = 0; bin < hand.length; bin++) {
    if (hand[bin] != NO_CARD) count++;
  }
  return count;
}

int addCardToBottom(int[] hand, int bottom, int card) {
  if (hand[bottom] != NO_CARD) println("That bin is taken.");
  hand[bottom] = card;
  return (bottom + 1) % hand.length;
}

int getTopCard(int[] hand, int top) {
  if (hand[top] == NO_CARD) println("There is no card to see.");
  return hand[top];
}

int removeTopCard(int[] hand, int top) {
  if (hand[top] == NO_CARD) println("There is no card to take.");
  hand[top] = NO_CARD;
  return (top + 1) % hand.length;
}

int getSuit(int card) {
  return card / 13;
}

int getNumber(int card) {
  return card % 13;
}

String getText(int card) {
  return FACES[getNumber(card)] + SUITS[getSuit(card)];
}

boolean isBetter(int a, int b) {
  if (getNumber(a) == getNumber(b)) return getSuit(a) > getSuit(b);
  return getNumber(a) > getNumber(b);
}

void doRound() {
  int card1 = getTopCard(hand1, top1);
  int card2 = getTopCard(hand2, top2);
  top1 = removeTopCard(hand1, top1);
  top2 = removeTopCard(hand2, top2);
  boolean heads = int(random(2)) == 0;
  int first = heads ? card1 : card2;
  int second = heads ? card2 : card1;
  if (isBetter(card1, card2)) {
    bottom1 = addCardToBottom(hand1, bottom1, first);
    bottom1 = addCardToBottom(hand1, bottom1, second);
  } else {
    bottom2 = addCardToBottom(hand2, bottom2, first);
    bottom2 = addCardToBottom(hand2, bottom2, second);
  }
  rounds++;
}
