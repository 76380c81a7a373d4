// Suit War on one core with no branch on the cards: the pace against which the kernel is measured.
// It prints the battles played and the seconds taken. Cards are their strengths, and hands are rings of 64.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
  uint32_t a, b, c, drawn;
} Sfc32;

static inline uint32_t draw(Sfc32 *state) {
  const uint32_t word = state->a + state->b + state->drawn++;
  state->a = state->b ^ state->b >> 9;
  state->b = state->c * 9;
  state->c = (state->c << 21 | state->c >> 11) + word;
  return word;
}

static uint32_t battles_in_one_game(Sfc32 *state) {
  uint8_t bins[128] = {0};
  for (uint32_t card = 1; card < 52; card++) {
    const uint32_t place = (uint64_t)draw(state) * (card + 1) >> 32;
    bins[card] = bins[place];
    bins[place] = card;
  }
  memcpy(bins + 64, bins + 26, 26);

  // Both tops move one bin a battle, so one counter serves for both.
  uint32_t top = 0, first_bottom = 26, second_bottom = 26, coins = 0;
  for (; top != first_bottom && top != second_bottom; top++, coins >>= 1) {
    if ((top & 31) == 0) coins = draw(state);
    const uint32_t first = bins[top & 63], second = bins[64 + (top & 63)];
    const uint32_t upset = second > first, tails = coins & 1;
    const uint32_t bottom = upset ? second_bottom : first_bottom;
    bins[upset * 64 + ((bottom + tails) & 63)] = first;
    bins[upset * 64 + ((bottom + 1 - tails) & 63)] = second;
    first_bottom += 2 - 2 * upset;
    second_bottom += 2 * upset;
  }
  return top;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
  if (count != 2) return 2;
  Sfc32 state = {469, 1010, 1570, 1};
  for (int warm_up = 0; warm_up < 16; warm_up++) draw(&state);
  unsigned long long battles = 0;
  const double start = now();
  for (long games = atol(words[1]); games > 0; games--) battles += battles_in_one_game(&state);
  printf("%llu %f\n", battles, now() - start);
}
