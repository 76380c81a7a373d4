// The eleven tests. Each is a template, so that a call which the classes do not allow is `missing`, and no error.
namespace wt {
#define WT_CALL(call, ...) [](__VA_ARGS__) -> decltype(call) { return call; }

Text number(long count) { return std::to_string(count); }
Text textOf(int card) { return Text(card % 13 == 9 ? "10" : Text(1, "A23456789TJQK"[card % 13])) + "CSDH"[card / 13]; }

const size_t fence = 8192;

// In memory that is full of ones, a member that is never set shows the same fault in every run.
template <class Thing, class... Values> Thing &dirty(Values &&...values) {
  char *room = static_cast<char *>(std::malloc(sizeof(Thing) + fence));
  for (size_t at = 0; at < sizeof(Thing) + fence; at++) static_cast<volatile char *>(room)[at] = 1;
  return *new (room) Thing(values...);
}

template <class Thing> void expectFenced(Thing &thing, const Text &call) {
  for (size_t at = 0; at < fence; at++)
    if (reinterpret_cast<volatile char *>(&thing)[sizeof(Thing) + at] != 1) fail(call + " writes past the end of the deck's array.");
}

void dirtyStack() {
  volatile char below[1 << 15];
  for (auto &byte : below) byte = 1;
}

template <class Thing> Thing &plain(Thing &thing) { return thing; }
template <class Thing> Thing &plain(Thing *thing) { return *thing; }

std::vector<TheCard> cards;
std::vector<Text> faces;

void makeCards() {
  for (int card = 0; card < 52; card++) {
    onCall("The constructor of the card " + textOf(card));
    cards.push_back(withCard(card, [](auto... values) -> TheCard & { return dirty<TheCard>(values...); }));
    faces.push_back(faceOf(cards.back()));
  }
}

int which(const TheCard &card) {
  Text face = faceOf(card);
  for (int index = 0; index < 52; index++) if (faces[index] == face) return index;
  return -1;
}

Text nameOf(int card) { return card < 0 ? "something that is none of the 52 cards" : textOf(card); }

// A deck's cards can be told apart only by what their constructor stored.
void makeDistinctCards(Status otherwise = Unchecked) {
  makeCards();
  for (int card = 0; card < 52; card++)
    if (which(cards[card]) != card || (otherwise == Wrong && !keepsSuit(cards[card], card)))
      finish(otherwise, "- The card's constructor does not store its value and its suit, each in its own member.");
}

[[noreturn]] void lacking(const Text &call) { finish(Missing, ("- There is none that can be called as " + call + ".").c_str()); }

#ifdef WT_DECK
template <class Deck> int cardAt(Deck &deck, int index) { return which(plain(slotsOf(deck)[index])); }

template <class Slots> auto roomIn(Slots &slots, int) -> decltype(int(std::size(slots))) { return std::size(slots); }
template <class Slots> int roomIn(Slots &, long) { return 52; }

void failOnCount(const Text &call, const Text &name, long found, int size) {
  fail("After " + call + ", " + name + (found == 0x01010101 ? " is not set" : " is " + number(found)) + ". It should be " + number(size) + ".");
}

template <class Deck> void expectSize(Deck &deck, const Text &call, int size) {
  int room = roomIn(slotsOf(deck), 0);
  if (room < size) fail("After " + call + ", the deck has room for " + number(room) + " cards, not " + number(size) + ".");
  std::vector<long> sizes = sizesOf(deck);
  for (long found : sizes) if (found == size) return;
  if (!sizes.empty()) failOnCount(call, sizeName, sizes[0], size);
}

// The first `size` cards must be cards 0 and up, in any order.
template <class Deck> void expectCards(Deck &deck, const Text &call, int size) {
  int seen[52] = {}, fault = -1;
  for (int index = 0; index < size; index++) {
    int card = cardAt(deck, index);
    if ((card < 0 || card >= size || seen[card]++) && fault < 0) fault = index;
  }
  if (fault < 0) return;
  int card = cardAt(deck, fault), lost = 0;
  while (seen[lost]) lost++;
  fail("After " + call + ", index " + number(fault) + " holds " + nameOf(card) + (card < 0 ? "" : " again") + ", and " + textOf(lost) + " is missing.");
}

// 52 different cards, of which we know none, are more likely spelt in a way of their own than all wrong.
template <class Deck> bool isSpeltOtherwise(Deck &deck) {
  std::set<Text> found;
  for (int index = 0; index < 52; index++)
    if (cardAt(deck, index) < 0) found.insert(faceOf(plain(slotsOf(deck)[index])));
  return found.size() == 52;
}

template <class Deck> void testFullDeck() {
  if constexpr (!std::is_default_constructible_v<Deck>) lacking("Deck()");
  else {
    makeDistinctCards(Wrong);
    onCall("Deck()");
    dirtyStack();
    Deck &deck = dirty<Deck>();
    if (roomIn(slotsOf(deck), 0) >= 52) {
      if (isSpeltOtherwise(deck)) finish(Unchecked, "- It holds 52 different cards, but writes their values or suits in a way that the test does not know.");
      expectCards(deck, "Deck()", 52);
    }
    expectFenced(deck, "Deck()");
    expectSize(deck, "Deck()", 52);
    for (int index = 0; index < 52; index++)
      if (isDestroyed(plain(slotsOf(deck)[index])))
        fail("After Deck(), " + textOf(cardAt(deck, index)) + " is destroyed already." + (isDestroyed(cards[0]) ? " The card's constructor must mark it as not destroyed." : ""));
  }
}

template <class Deck> Deck *deckOf(std::vector<TheCard> &given, int size) {
  TheCard *first = given.data();
  if constexpr (std::is_constructible_v<Deck, TheCard *, int>) return &dirty<Deck>(first, size);
  else if constexpr (std::is_constructible_v<Deck, int, TheCard *>) return &dirty<Deck>(size, first);
  else if constexpr (std::is_constructible_v<Deck, std::vector<TheCard> &, int>) return &dirty<Deck>(*new std::vector<TheCard>(first, first + size), size);
  else return nullptr;
}

// Of the integers that Deck() leaves at 52: the only one, or those that some method raises or lowers.
template <class Deck> std::vector<int> countsIn() {
  std::vector<int> full, moved;
  if constexpr (std::is_default_constructible_v<Deck>)
    if (statusOf(0) == Right) {
      std::vector<Integer> integers = integersOf(dirty<Deck>());
      for (int at = 0; at < int(integers.size()); at++) {
        if (integers[at].value == 52) full.push_back(at);
        if (integers[at].value == 52 && integers[at].isMoved) moved.push_back(at);
      }
    }
  return full.size() == 1 ? full : moved;
}

template <class Deck> void testGivenDeck() {
  makeDistinctCards();
  std::vector<int> counts = countsIn<Deck>();
  bool copiesOn = false;
  for (int size : {5, 1, 26, 52}) {
    std::vector<TheCard> given;
    for (int index = 0; index < 60; index++) given.push_back(cards[(index * 15 + 7) % 52]);
    Text call = "Deck(cards, " + number(size) + ")";
    onCall(call);
    Deck *deck = deckOf<Deck>(given, size);
    if (!deck) lacking("Deck(cards, size)");
    for (int index = 0; index < size && index < roomIn(slotsOf(*deck), 0); index++)
      if (cardAt(*deck, index) != (index * 15 + 7) % 52)
        fail("After " + call + ", index " + number(index) + " holds " + nameOf(cardAt(*deck, index)) + ". It should hold " + textOf((index * 15 + 7) % 52) + ".");
    expectFenced(*deck, call);
    for (int at : counts)
      if (Integer count = integersOf(*deck)[at]; count.value != size) failOnCount(call, count.name, count.value, size);
    expectSize(*deck, call, size);
    if (size == 5 && std::is_same_v<std::remove_extent_t<std::remove_reference_t<decltype(slotsOf(*deck))>>, TheCard> && roomIn(slotsOf(*deck), 0) > 7) copiesOn = cardAt(*deck, 5) == which(given[5]) && cardAt(*deck, 6) == which(given[6]);
  }
  if (copiesOn) finish(Right, "Note: It copies more than size cards, and so reads past the end of a shorter array.");
}

template <class Deck> void fill(Deck &deck) {
  for (int index = 0; index < 52; index++) copyInto(plain(slotsOf(deck)[index]), cards[index]);
}

// A whole deck in order, from whichever constructor works. Its cards are put there directly.
template <class Deck> Deck &sortedDeck() {
  makeDistinctCards();
  Deck *deck = nullptr;
  notItsFault = "- It needs a deck, and neither constructor makes one yet.";
  if (statusOf(0) != Right && statusOf(1) == Right) deck = deckOf<Deck>(cards, 52);
  else if constexpr (std::is_default_constructible_v<Deck>)
    if (statusOf(0) != Crashed && statusOf(0) != Missing) deck = &dirty<Deck>();
  if (!deck || roomIn(slotsOf(*deck), 0) < 52) finish(Unchecked, notItsFault);
  if (statusOf(0) != Right && statusOf(1) != Right) setSizes(*deck, 52);
  fill(*deck);
  notItsFault = nullptr;
  return *deck;
}

// Calls shuffle with what it takes: nothing, a size, a random engine, or both. With no deck, it only says if it can.
template <class Deck, class Engine = std::mt19937, class... Others> bool shuffleWith(Deck *deck, int size) {
  static unsigned calls;
  Engine engine(++calls * 2654435761u);
  auto shuffle = WT_CALL(deck.WT_SHUFFLE(values...), auto &deck, auto &...values);
  auto tryWith = [&](auto &...values) {
    if constexpr (!std::is_invocable_v<decltype(shuffle), Deck &, decltype(values)...>) return false;
    else {
      if (deck) dropResult([&] { shuffle(*deck, values...); });
      return true;
    }
  };
  if (tryWith() || tryWith(size) || tryWith(engine) || tryWith(size, engine) || tryWith(engine, size)) return true;
  if constexpr (sizeof...(Others) > 0) return shuffleWith<Deck, Others...>(deck, size);
  else return false;
}

template <class Deck> bool shuffle(Deck *deck, int size) {
  onCall("shuffle");
  windClock();
  return shuffleWith<Deck, std::mt19937, std::default_random_engine, std::mt19937_64, std::minstd_rand, std::minstd_rand0>(deck, size);
}

template <class Deck> void testShuffle() {
  if (!wt::shuffle<Deck>(nullptr, 52)) lacking("deck.shuffle()");
  Deck &deck = sortedDeck<Deck>();
  static int counts[52][52];
  int calls = 0, together = 0, moved = 0, bin = 0, card = 0;
  std::set<Text> orders;
  // By the clock on the wall, since a shuffle may pause.
  for (std::time_t start = std::time(nullptr); calls < 2000 && (calls < 14 || std::time(nullptr) < start + 2); calls++) {
    fill(deck);
    wt::shuffle(&deck, 52);
    expectCards(deck, "shuffle", 52);
    Text order;
    for (int index = 0, before = -9; index < 52; index++) {
      int found = cardAt(deck, index);
      if (++counts[index][found] > counts[bin][card]) bin = index, card = found;
      together += std::abs(found - before) == 1;
      moved += std::abs(found - index);
      order += char(before = found);
    }
    orders.insert(order);
  }
  // A seed from the clock changes once a second.
  bool repeats = seedsItself && int(orders.size()) * 3 <= calls;
  Text fault = "shuffle does not mix the cards. In " + number(calls) + " calls, ";
  if (counts[bin][card] * 2 >= calls && !repeats) fail(fault + "index " + number(bin) + " got " + textOf(card) + " " + number(counts[bin][card] * 100 / calls) + "% of the time.");
  if (together * 2 >= calls * 51) fail(fault + number(together * 100 / calls / 51) + "% of the cards still lay beside their old neighbours.");
  if (moved < calls * 52 * 10) fail(fault + "a card moved " + number(moved / calls / 52) + " places on average. In a fair shuffle it moves 17.");
  if (repeats) finish(Right, "Note: It sets its own seed, so one call after another gives the same order. Set the seed once, in main.");
  if (statusOf(1) != Right) return;
  onlyNote = "Note: It shuffles a whole deck rightly, but not a deck of 26 cards.";
  Deck &half = *deckOf<Deck>(cards, 26);
  wt::shuffle(&half, 26);
  expectCards(half, "shuffle", 26);
}

template <class Deck> void testGetCard() {
  auto get = WT_CALL(deck.WT_GET_CARD(index), auto &deck, int &index);
  if constexpr (!std::is_invocable_v<decltype(get), Deck &, int &>) lacking("deck.getCard(index)");
  else {
    using Result = std::invoke_result_t<decltype(get), Deck &, int &>;
    if constexpr (!std::is_same_v<std::remove_cv_t<std::remove_pointer_t<std::decay_t<Result>>>, TheCard>) fail("getCard should return a card.");
    else {
      Deck &deck = sortedDeck<Deck>();
      for (int index = 0; index < 52; index++) {
        Text call = "getCard(" + number(index) + ")";
        onCall(call);
        int given = index;
        auto result = get(deck, given);
        if (which(plain(result)) != index) fail(call + " returned " + nameOf(which(plain(result))) + ". That index holds " + textOf(index) + ".");
        for (int other = 0; other < 52; other++) if (cardAt(deck, other) != other) fail(call + " changed the deck.");
      }
      if (std::is_class_v<Result> && destroysResult) fail("getCard returns a copy, and the program applies ~ to that copy, so no card in a deck is ever destroyed.");
      if (std::is_class_v<Result>) finish(Right, "Note: It returns a copy, so ~ on that card leaves the deck's own card whole.");
    }
  }
}
#endif

template <class Card> void testWriting() {
  auto write = WT_CALL(stream << card, std::ostream &stream, auto &card);
  if constexpr (!std::is_invocable_v<decltype(write), std::ostream &, Card &>) lacking("cout << card");
  else if constexpr (!std::is_same_v<std::invoke_result_t<decltype(write), std::ostream &, Card &>, std::ostream &>) fail("It should return the stream, as an ostream&.");
  else {
    makeCards();
    for (int card = 0; card < 52; card++) {
      Capture capture;
      std::ostream stream(&capture);
      Text call = "stream << " + textOf(card), found;
      onCall(call);
      console.text = "";
      bool isSameStream = &write(stream, cards[card]) == &stream;
      for (char letter : capture.text) if (letter != ' ') found += std::toupper(letter);
      bool isRight = false;
      for (Text spelling : spellingsOf(card)) isRight |= found == spelling;
      if (!isRight) fail(call + " wrote \"" + capture.text + "\" to its stream" + (console.text.empty() ? "" : ", and \"" + console.text + "\" to cout") + ". It should write " + textOf(card) + " to its stream.");
      if (!isSameStream) fail(call + " returned another stream than the one that it was given.");
    }
  }
}

// `answers` has a letter for each pair: 'a' is 0 or false, 'b' is 1 or true, and so on. A pair with '-' is not asked.
template <class Card, class Operator> void testPairs(const Text &symbol, Operator apply, const char *answers) {
  if constexpr (!std::is_invocable_v<Operator, Card &, Card &>) lacking("a " + symbol + " b");
  else if constexpr (!std::is_arithmetic_v<std::decay_t<std::invoke_result_t<Operator, Card &, Card &>>>) fail(symbol == "+" ? "It should return an int." : "It should return a bool.");
  else {
    makeCards();
    bool isSum = symbol == "+", destroysEleven = true;
    auto shown = [&](long value) { return isSum ? number(value) : Text(value ? "true" : "false"); };
    Text findings, rulesTold;
    int asked = 0, wrong = 0;
    for (int pair = 0; pair < 52 * 52; pair++) {
      if (answers[pair] == '-') continue;
      Card one = cards[pair / 52], other = cards[pair % 52];
      Text call = textOf(pair / 52) + " " + symbol + " " + textOf(pair % 52);
      onCall(call);
      long found = isSum ? long(apply(one, other)) : apply(one, other) != 0, expected = answers[pair] - 'a';
      bool isEleven = isSum && expected == 11;
      bool harms = isDestroyed(one) > isDestroyed(cards[pair / 52]) || isDestroyed(other) > isDestroyed(cards[pair % 52]) || faceOf(one) != faces[pair / 52] || faceOf(other) != faces[pair % 52];
      if (isEleven) destroysEleven &= isDestroyed(one) && isDestroyed(other);
      asked++;
      if (found == expected && (isEleven || !harms)) continue;
      wrong++;
      // One example for each rule that it breaks.
      char rule = isSum ? 's' : deciders[pair];
      if (rulesTold.find(rule) != Text::npos) continue;
      rulesTold += rule;
      findings += "- " + call + (found == expected ? " changed or destroyed a card.\n" : " gave " + shown(found) + ". It should give " + shown(expected) + ".\n");
    }
    if (wrong) finish(Wrong, (findings + "Note: It is wrong on " + number(wrong) + " of " + number(asked) + " pairs.").c_str());
    if (isSum && !destroysEleven) finish(Right, "Note: A sum of 11 does not destroy both cards here, so main has to do that.");
  }
}

template <class Card> void testDestroying() {
  auto destroy = WT_CALL(~(one), auto &one);
  if constexpr (!std::is_invocable_v<decltype(destroy), Card &>) lacking("~card");
  else {
    makeCards();
    for (int card = 0; card < 52; card++) {
      revive(cards[card]);
      Text call = "~" + textOf(card);
      onCall(call);
      for (Text fault : {" left the card whole.", ", a second time, made the card whole again."}) {
        dropResult([&] { destroy(cards[card]); });
        if (hasFlag ? !isDestroyed(cards[card]) : faceOf(cards[card]) == faces[card]) fail(call + fault);
      }
    }
  }
}
}  // namespace wt
