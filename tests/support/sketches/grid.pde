// Hands of 60 bins that setup makes, with every pointer in one grid, and a whole game played in setup.
static final int ROOM = 60;
int gap = 77;
int[][] piles;
int[][] marks = new int[2][2];
long turn = 1;
char[] kinds = {'c', 's', 'd', 'h'};
String faces;

void setup() {
  faces = "a23456789xjqk";
  piles = new int[2][ROOM];
  resetDecks();
  while (countCards(piles[0]) % 52 != 0) doRound();
  System.out.printf("%d turns%n", turn);
}

static int getSuit(int card) {
  int suit = 0;
  for (int rest = card; rest >= 13; rest -= 13) suit++;
  return suit;
}

static int getNumber(int card) {
  return Math.floorMod(card, 13);
}

String getText(int card) {
  return "" + faces.charAt(getNumber(card)) + kinds[getSuit(card)];
}

boolean isBetter(int mine, int theirs) {
  int lead = getNumber(mine) - getNumber(theirs);
  return lead > 0 || lead == 0 && getSuit(mine) > getSuit(theirs);
}

int[] generateDeck() {
  int[] cards = {};
  do {
    cards = append(cards, cards.length);
  } while (cards.length < 52);
  return cards;
}

void shuffleDeck(int[] cards) {
  for (int swaps = 0; swaps < 150; swaps++) {
    int one = floor(random(52)), other = (int) (Math.random() * 52);
    int kept = cards[one];
    cards[one] = cards[other];
    cards[other] = kept;
  }
}

void resetHand(int[] pile) {
  java.util.Arrays.fill(pile, gap);
}

void resetDecks() {
  int[] cards = generateDeck();
  shuffleDeck(cards);
  for (int who = 0; who < 2; who++) {
    resetHand(piles[who]);
    marks[who][0] = marks[who][1] = 0;
    for (int at = who; at < 52; at += 2) marks[who][1] = addCardToBottom(piles[who], marks[who][1], cards[at]);
  }
}

int countCards(int[] pile) {
  int gaps = 0;
  for (int bin : pile) gaps += bin == gap ? 1 : 0;
  return pile.length - gaps;
}

int addCardToBottom(int[] pile, int at, int card) {
  if (pile[at] != gap) {
    System.err.println("full");
    return at;
  }
  pile[at] = card;
  return at == ROOM - 1 ? 0 : at + 1;
}

int getTopCard(int[] pile, int at) {
  return pile[at] == gap ? -5 : pile[at];
}

int removeTopCard(int[] pile, int at) {
  println(pile[at] == gap ? "Nothing here!" : "Taking " + pile[at]);
  pile[at++] = gap;
  return at % ROOM;
}

void doRound() {
  int[] laid = new int[2];
  for (int who = 0; who < 2; who++) {
    laid[who] = getTopCard(piles[who], marks[who][0]);
    marks[who][0] = removeTopCard(piles[who], marks[who][0]);
  }
  int winner = isBetter(laid[1], laid[0]) ? 1 : 0;
  int start = round(random(1));
  for (int step = 0; step < 2; step++)
    marks[winner][1] = addCardToBottom(piles[winner], marks[winner][1], laid[(start + step) % 2]);
  turn += 1;
}
