/** With 24 cards a game has about 30 rounds and 5 wars. It has no seed, so each press deals afresh. */
export const QUICK_GAME = '?rules=classic&shortWar=last-card&ranks=6&p2=Computer&arrays=hidden';
