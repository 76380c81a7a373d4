// The words that programs use of a game, by what they mean.

export const words = (list: string): Set<string> => new Set(list.split(/\s+/));

export const SEAT = words('player p spieler joueur jugador jogador giocatore speler gracz игрок user team');
export const HOLDING = words('hand deck pile array queue cards stack');
export const TOP = words('top front head');
export const BOTTOM = words('bottom back tail rear');
export const MACHINE = words('computer cpu comp dealer opponent bot ai pc robot enemy house');
export const HUMAN = words('you player user human');
export const ROUND = words(
  'round rnd turn battle hand trick move play step flip runde ronda tour manche rodada #',
);
export const PLAYS = words(`plays play played playing draws draw drew drawn flips flip flipped turns turned
  reveals reveal revealed shows show showed puts put places place placed lays lay laid throws threw deals
  pulls pulled uses card spielt joue juega joga gioca`);
export const VERSUS = words('vs versus v against meets gegen contre contra');
export const BEATS = words('beats beat defeats trumps > schlägt');
export const WINS = words(
  'wins win won winner victory victorious congratulations congrats gewinnt gagne gana',
);
export const LOSES = words('loses lose lost loser looses loose defeated bested verliert perd pierde');
export const TAKES = words('takes take took collects collect collected captures gets get gains scores keeps');
export const TIE = words('tie ties tied equal stalemate unentschieden empate égalité');
export const WAR = words('war krieg guerra');
export const DESTROYED = words('destroyed destroy destruction annihilated');
export const GAME = words('game match overall champion final finally country spiel');
export const OF_A_ROUND = words('round hand battle trick turn point pot them both');
export const HAS = words('has have holds hold had');
export const LEFT = words('cards left remaining remain count counts size length pile deck hand held total');
export const SCORE = words('score scores points point pts wins won');
export const DOWN = words('down facedown burns burn burned hidden');
export const UP = words('up faceup reveals flips');
/** Cards on their way to or from a hand. */
export const SPOILS = words(`pot table adding adds added add discard discards discarded winnings stake spoils
  prize loot middle receives received picks removed removing remove won captured bounty pool next peek`);
export const PRONOUNS = words('it they then also now and');
export const ANSWERS = words('true false yes no');
export const PROMPT = words('press enter hit type click choose select would want');
/** Words of a rule or a plan, which say nothing of what has happened. */
const SUPPOSING = words(`if when whoever will must each until unless welcome rules goal object whose
  should can may wants otherwise case ? who not no nobody neither`);

const OTHERS =
  words(`the a an and of to is are was were it its this that with for from by in on at as now then so
  but all their his her they there here which new old one two face value rank suit number result results status
  current cards rounds wars games turns hands battles times time info debug log warning error seed again continue
  over after before start starting shuffled shuffling shuffle dealt dealing deal get better higher lower
  text id true false out only still also just another first second last players empty bin index since because 's
  please key return yes y n ok oh wow sorry well good great nice let go goes up winning losing highest lowest these those
  cannot unable been being open due`);

const GROUPS = [
  SEAT,
  HOLDING,
  TOP,
  BOTTOM,
  ROUND,
  PLAYS,
  VERSUS,
  BEATS,
  WINS,
  LOSES,
  TAKES,
  TIE,
  WAR,
  DESTROYED,
];
const MORE_GROUPS = [GAME, OF_A_ROUND, HAS, LEFT, SCORE, DOWN, UP, SPOILS, PROMPT, SUPPOSING, OTHERS];

/** Words that are nobody's name. */
export const COMMON = new Set([...GROUPS, ...MORE_GROUPS].flatMap((group) => [...group]));
