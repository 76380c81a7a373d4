import { copyHand, count1, count2, game, placeHands, TAPE1, TAPE2 } from './game';

const HAND1 = 16;
const HAND2 = HAND1 + 64;
export const SNAPSHOT_BYTES = HAND2 + 64;

function sameCards(one: usize, other: usize, count: i32): bool {
  for (let at = 0; at < count; at += 16) {
    const differing = i8x16.bitmask(i8x16.ne(v128.load(one + at), v128.load(other + at)));
    if (differing != 0) return at + ctz(differing) >= count;
  }
  return true;
}

/** A position of a game with a fixed pickup. Its two hands lie in the bytes after these fields. */
@unmanaged
export class Snapshot {
  count1: i32;
  count2: i32;
  rounds: i32;
  wars: i32;

  take(): void {
    this.count1 = count1();
    this.count2 = count2();
    this.rounds = game.rounds;
    this.wars = game.wars;
    copyHand(changetype<usize>(this) + HAND1, game.top1);
    copyHand(changetype<usize>(this) + HAND2, game.top2);
  }

  restore(): void {
    copyHand(TAPE1, changetype<usize>(this) + HAND1);
    copyHand(TAPE2, changetype<usize>(this) + HAND2);
    placeHands(this.count1, this.count2);
    game.rounds = this.rounds;
    game.wars = this.wars;
  }

  isOnTable(): bool {
    return (
      this.count1 == count1() &&
      this.count2 == count2() &&
      sameCards(changetype<usize>(this) + HAND1, game.top1, this.count1) &&
      sameCards(changetype<usize>(this) + HAND2, game.top2, this.count2)
    );
  }
}
