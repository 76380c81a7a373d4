import { FULL_DECK, getNumber, type Pair } from '../../engine/cards';
import { type Face, type Observation, type ObservedGame, type Seen, UNSEEN } from '../observations';

/** A game's observations, cut into battles. A long log has millions, so a battle is an index and not an object. */
export interface Script {
  observations: readonly Observation[];
  battles: number;
  /** Battle k has the observations from starts[k] up to starts[k + 1]. Those before the first are the opening. */
  starts: number[];
  /** Two for each battle, player 1's first. */
  faces: Face[];
  /** Which kinds of observation, and of claim, the game has at all. */
  has: Set<Observation['kind'] | Seen<'claim'>['what']>;
  /** A last card with no other to meet. */
  leftOver?: Seen<'play'>;
  isNumberedFromStart: boolean;
  /** How many round numbers it prints. */
  numberedRounds: number;
}

/** The battles in one pass of a deck. */
export const ONE_PASS = FULL_DECK / 2;

export const numberOf = (face: Face): number =>
  face < 0 ? NaN : face < FULL_DECK ? getNumber(face) : face - FULL_DECK;

export const facesIn = ({ faces }: Script, battle: number): Pair<Face> => [
  faces[battle * 2],
  faces[battle * 2 + 1],
];

export const lacksSuits = ({ faces }: Script): boolean => faces.some((face) => face >= FULL_DECK);

/** Whether it keeps a score in place of counts, and is no longer than one pass of a deck. */
export const isForPoints = ({ has, battles }: Script): boolean =>
  has.has('score') && !has.has('count') && battles <= ONE_PASS;

/** Whether every pair of cards has a round number of its own. */
export const numbersEachPair = ({ numberedRounds, battles }: Script): boolean => numberedRounds === battles;

export const showsTie = (faces: readonly Face[], battle: number): boolean =>
  numberOf(faces[battle * 2]) === numberOf(faces[battle * 2 + 1]);

function pairPlays(observations: readonly Observation[]): Pick<Script, 'starts' | 'faces' | 'leftOver'> {
  const [starts, faces]: number[][] = [[], []];
  let waiting: Seen<'play'> | undefined;
  observations.forEach((seen, at) => {
    if (seen.kind !== 'play') return;
    const completes = waiting !== undefined && waiting.player !== seen.player;
    if (!completes) {
      starts.push(at);
      faces.push(UNSEEN, UNSEEN);
    }
    faces[faces.length - 2 + seen.player] = seen.face;
    waiting = completes ? undefined : seen;
  });
  if (waiting) faces.length = (starts.length -= 1) * 2;
  return { starts: [...starts, observations.length], faces, leftOver: waiting };
}

/** Some programs print "War!" in place of the tied cards. Each such cry is then a battle of unseen cards. */
function withUnshownTies(script: Script): Script {
  const { observations, starts, faces, battles } = script;
  const strays = new Map<number, number>();
  let cries = 0;
  for (let battle = 0; battle < battles; battle++) {
    let isWon = false;
    for (let at = starts[battle]; at < starts[battle + 1]; at++) {
      const seen = observations[at];
      isWon ||= seen.kind === 'round-won';
      if (seen.kind !== 'claim' || !(seen.what === 'war' || (seen.what === 'tie' && isWon))) continue;
      cries++;
      if (!showsTie(faces, battle) && (isWon || faces[battle * 2] !== UNSEEN)) strays.set(battle, at);
      break;
    }
  }
  if (strays.size * 2 <= cries) return script;

  const cut: Script = { ...script, starts: [], faces: [] };
  for (let battle = 0; battle < battles; battle++) {
    cut.starts.push(starts[battle]);
    cut.faces.push(...facesIn(script, battle));
    const cry = strays.get(battle);
    if (cry === undefined) continue;
    cut.starts.push(cry);
    cut.faces.push(UNSEEN, UNSEEN);
  }
  return { ...cut, battles: cut.starts.length, starts: [...cut.starts, observations.length] };
}

export function scriptOf({ observations, isNumberedFromStart, numberedRounds }: ObservedGame): Script {
  const has: Script['has'] = new Set();
  const paired = pairPlays(observations);
  observations.forEach((seen, at) => {
    has.add(seen.kind);
    if (seen.kind === 'claim' && at > paired.starts[0]) has.add(seen.what);
  });
  const battles = paired.starts.length - 1;
  const script = {
    observations,
    battles,
    numberedRounds,
    has,
    isNumberedFromStart,
    ...paired,
  };
  return has.has('war') || has.has('tie') ? withUnshownTies(script) : script;
}

/** The observations of one kind from a battle on, or from the opening on. */
export function* seenFrom<Kind extends Observation['kind']>(
  { observations, starts }: Script,
  kind: Kind,
  battle = -1,
  lastBattle = starts.length,
): Generator<[seen: Seen<Kind>, at: number]> {
  const end = starts[lastBattle + 1] ?? observations.length;
  for (let at = starts[battle] ?? 0; at < end; at++) {
    if (observations[at].kind === kind) yield [observations[at] as Seen<Kind>, at];
  }
}

export const seenIn = <Kind extends Observation['kind']>(
  script: Script,
  kind: Kind,
  battle: number,
): [seen: Seen<Kind>, at: number][] =>
  script.has.has(kind) ? [...seenFrom(script, kind, battle, battle)] : [];

export const OPENING = -1;

export function firstSeen<Kind extends Observation['kind']>(
  script: Script,
  kind: Kind,
): Seen<Kind> | undefined {
  return script.has.has(kind)
    ? (script.observations.find((seen) => seen.kind === kind) as Seen<Kind>)
    : undefined;
}
