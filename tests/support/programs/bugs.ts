// Each bug that the program can have:
//   slip     its name in a report
//   presets  the games in which students make it, and `store`, how the hands must be kept for it
//   shows    whether a log certainly shows it. `later` is the number of rounds printed since it changed the game
//   alike    other slips that describe the same log truly, with cards or coins other than this program's

import { showsSuits } from './style';

const SUIT_WAR = ['suit-war'];
const CARD_WARS = ['card-wars'];
const CLASSIC = ['classic'];
const ANY = [...SUIT_WAR, ...CARD_WARS, ...CLASSIC];

const showsHands = ({ style }) => style.arrays !== '' || style.hands === 'every-round';
const showsDeal = ({ style }) => style.arrays !== '' || (style.hands !== '' && showsSuits(style));
const showsSizes = (log) => showsHands(log) || (log.style.counts !== '' && log.later >= 3);
const showsPairs = ({ program, style }) => program.rules.tie !== 'war' || style.wars !== 'pair-hidden';
/** Cards alone tell who won them when they come round again, if no war hides any. */
const showsLaps = ({ program, later }) => program.rules.tie !== 'war' && later >= 80;
const showsTaker = (log) => showsSizes(log) || showsLaps(log);
const showsComparison = (log) => showsTaker(log) && log.later >= 20;
const showsEnding = (log) => log.game.outcome && showsPairs(log) && showsSuits(log.style);
const crashes = ({ game }) => game.crash !== undefined;

/** Where a round's winner is either not announced or not seen to take the cards, these look the same. */
const sameWinners = (log) => [
  ...(log.style.claim || log.style.scores ? [] : ['reversed', 'wrong-winner']),
  ...(showsTaker(log) ? [] : ['reversed', 'wrong-announcement']),
];
const unlessArrays =
  (...slips) =>
  ({ style }) =>
    style.arrays ? [] : slips;

const badDeck = { slip: 'bad-deck', presets: ANY, shows: showsDeal };
const onRing = { presets: SUIT_WAR, store: 'ring' };
const onList = { presets: ANY, store: 'list' };
const bottomDropped = {
  ...onRing,
  slip: 'pointer-not-stored',
  shows: showsSizes,
  alike: (log) => ['lost', ...unlessArrays('empty-bin')(log)],
};

export const BUGS = {
  'swap-without-temp': badDeck,
  'same-half': { ...badDeck, presets: SUIT_WAR, shows: () => true },
  'halves-overlap': { ...badDeck, alike: (log) => (showsDeal(log) ? [] : ['added-twice', 'stale-bin']) },
  'no-tens': { ...badDeck, store: 'list' },
  'not-reset': {
    ...onRing,
    slip: 'not-reset',
    shows: ({ style }) => style.arrays !== '',
    alike: unlessArrays('bad-deck'),
  },
  'no-mod': { ...onRing, slip: 'no-mod', shows: crashes },
  'top-not-stored': { ...onRing, slip: 'pointer-not-stored', shows: () => true, alike: () => ['empty-bin'] },
  'bottom-not-stored': bottomDropped,
  'bottom-stored-once': bottomDropped,
  'bin-not-cleared': {
    ...onRing,
    slip: 'bin-not-cleared',
    shows: showsSizes,
    alike: unlessArrays('stale-bin'),
  },
  // The same mistake, seen only when a player who should have lost plays on from old bins.
  'replays-old-bins': {
    ...onRing,
    slip: 'stale-bin',
    shows: ({ game, rightGame }) => game.rounds.length > rightGame.rounds.length + 5,
    alike: () => ['bin-not-cleared'],
  },
  'or-for-and': {
    ...onRing,
    slip: 'empty-bin',
    shows: ({ later }) => later >= 3,
    alike: () => ['empty-hand'],
  },
  reversed: { slip: 'reversed', presets: ANY, shows: showsComparison, alike: sameWinners },
  'compares-ids': { slip: 'compares-ids', presets: SUIT_WAR, shows: showsComparison },
  'bridge-suits': { slip: 'suit-order', presets: SUIT_WAR, shows: showsComparison },
  'ace-counts-one': { slip: 'ace-counts-one', presets: CARD_WARS, shows: showsComparison },
  'pot-on-top': {
    ...onList,
    presets: CLASSIC,
    slip: 'pot-on-top',
    shows: (log) => showsSuits(log.style) && showsPairs(log) && log.later >= 40,
  },
  'face-down-dropped': { ...onList, presets: CLASSIC, slip: 'lost', shows: showsSizes },
  'captured-card-dropped': { ...onList, slip: 'lost', shows: showsSizes },
  'tie-added-twice': { ...onList, presets: CLASSIC, slip: 'added-twice', shows: showsSizes },
  'captured-card-twice': { ...onList, slip: 'added-twice', shows: showsSizes },
  'war-unchecked': {
    ...onList,
    presets: CLASSIC,
    slip: 'empty-hand',
    shows: (log) => crashes(log) && showsPairs(log),
  },
  'stops-at-one': { slip: 'ends-early', presets: [...SUIT_WAR, ...CARD_WARS], shows: showsEnding },
  'crowns-loser': {
    slip: 'wrong-announcement',
    presets: ANY,
    shows: (log) => showsEnding(log) && (log.program.rules.tie !== 'war' || log.style.counts !== ''),
  },
  'names-loser': {
    slip: 'wrong-announcement',
    presets: ANY,
    shows: (log) => log.style.claim !== '' && showsComparison(log),
    alike: sameWinners,
  },
  'destroyed-kept': { ...onList, presets: CARD_WARS, slip: 'destroyed', shows: showsComparison },
  'loser-takes': {
    slip: 'wrong-winner',
    presets: SUIT_WAR,
    shows: (log) => log.style.claim !== '' && showsComparison(log),
    alike: sameWinners,
  },
  'coin-for-order': { ...onList, presets: CARD_WARS, slip: 'wrong-order', shows: showsLaps },
};
