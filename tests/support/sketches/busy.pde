// Extra counters, a history, a flag for the end, a draw that waits, and suits that run the other way.
final int VOID = -99;
final String[] SIGNS = {"H", "D", "S", "C"};
final String[] RANKS = split("A 2 3 4 5 6 7 8 9 10 J Q K", " ");
int cardTop = 80, cardBottom = 160;
int[] pack;
int[] history = new int[100];
int[] east, west;
int eastHeld, westHeld, eastWins, westWins;
int eastIn, westIn, eastOut, westOut;
int played;
Boolean over = false;
float slide;
PFont font;

void setup() {
  size(500, 300);
  font = createFont("Serif", 18);
  textFont(font);
  resetDecks();
}

void draw() {
  background(#0A5C36);
  rect(slide, cardTop, 60, cardBottom - cardTop);
  slide = lerp(slide, width / 2, 0.1);
  if (!over) text(getText(getTopCard(east, eastOut)), 20, 20);
  if (frameCount % 3 == 0) doRound();
}

int[] generateDeck() {
  int[] made = new int[52];
  int next = 51;
  while (next >= 0) made[next] = next--;
  return made;
}

int[] shuffleDeck(int[] cards) {
  for (int last = cards.length - 1; last > 0; last--) {
    int pick = int(random(0, last + 1));
    int card = cards[pick];
    cards[pick] = cards[last];
    cards[last] = card;
  }
  return cards;
}

void resetHand(int[] cards) {
  for (int bin = 51; bin >= 0; bin--) cards[bin] = VOID;
}

void resetDecks() {
  pack = shuffleDeck(generateDeck());
  east = new int[52];
  west = new int[52];
  resetHand(east);
  resetHand(west);
  eastOut = westOut = 0;
  for (int bin = 0; bin < 26; bin++) {
    eastIn = addCardToBottom(east, bin, pack[bin]);
    westIn = addCardToBottom(west, bin, pack[51 - bin]);
  }
  eastHeld = westHeld = 26;
}

int countCards(int[] cards) {
  int held = 0;
  for (int card : cards) {
    if (card < 0) continue;
    held++;
  }
  return held;
}

int addCardToBottom(int[] cards, int in, int card) {
  println("add", getText(card));
  if (cards[in] >= 0) println("!!!");
  cards[in] = card;
  in++;
  if (in >= 52) in -= 52;
  return in;
}

int getTopCard(int[] cards, int out) {
  switch (cards[out]) {
  case VOID:
    return VOID;
  default:
    return cards[out];
  }
}

int removeTopCard(int[] cards, int out) {
  if (getTopCard(cards, out) == VOID) println("empty");
  else cards[out] = VOID;
  return (out + 1) % 52;
}

int getSuit(int card) {
  return floor(card / 13.0);
}

int getNumber(int card) {
  return card - getSuit(card) * 13;
}

String getText(int card) {
  return RANKS[getNumber(card)].concat(SIGNS[getSuit(card)]);
}

boolean isBetter(int one, int other) {
  return 4 * getNumber(one) - getSuit(one) > 4 * getNumber(other) - getSuit(other);
}

void doRound() {
  if (over) return;
  int fromEast = getTopCard(east, eastOut), fromWest = getTopCard(west, westOut);
  eastOut = removeTopCard(east, eastOut);
  westOut = removeTopCard(west, westOut);
  int low = min(fromEast, fromWest), high = max(fromEast, fromWest);
  int first = random(10) < 5.5 ? low : high;
  if (isBetter(fromEast, fromWest)) {
    eastIn = addCardToBottom(east, eastIn, first);
    eastIn = addCardToBottom(east, eastIn, low + high - first);
    eastWins++;
    eastHeld++;
    westHeld--;
  } else {
    westIn = addCardToBottom(west, westIn, first);
    westIn = addCardToBottom(west, westIn, low + high - first);
    westWins++;
    westHeld++;
    eastHeld--;
  }
  history[played++ % 100] = first;
  slide = 0;
  over = eastHeld == 0 || westHeld == 0;
}
