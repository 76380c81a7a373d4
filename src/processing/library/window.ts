// Drawing, fonts, images and time. There is no window, so nearly all of these do nothing.

import { Graphic, Stop, type Text } from '../values';
import { type BuiltinTable, forTypes, nothing, type World } from './builtin';
import { slotOf } from './variables';

/** Each name with each list of parameters. A number stands for that many floats. */
const idle = (names: string, ...lists: (string | number)[]): BuiltinTable =>
  forTypes(names, (name) =>
    Object.fromEntries(
      lists.map((list) => [
        `void ${name}(${typeof list === 'number' ? Array(list).fill('float') : list})`,
        nothing,
      ]),
    ),
  );

const DRAWING: BuiltinTable = {
  ...idle('fill stroke background tint', 'int', 'int,float', 1, 2, 3, 4),
  ...idle('noFill noStroke noTint noSmooth noCursor clear noClip lights noLights', 0),
  ...idle('push pop pushMatrix popMatrix resetMatrix pushStyle popStyle beginContour endContour', 0),
  ...idle(
    'rectMode ellipseMode imageMode shapeMode textMode blendMode strokeCap strokeJoin pixelDensity',
    'int',
  ),
  ...idle('beginShape endShape smooth', 0, 'int'),
  ...idle('strokeWeight textLeading frameRate rotateX rotateY rotateZ shearX shearY sphere', 1),
  ...idle('point translate curveVertex', 2, 3),
  ...idle('circle square', 3),
  ...idle('ellipse clip', 4),
  ...idle('line quadraticVertex', 4, 6),
  ...idle('bezier curve', 8, 12),
  ...idle('rect', 4, 5, 8),
  ...idle('triangle', 6),
  ...idle('quad', 8),
  ...idle('arc', 6, 'float,float,float,float,float,float,int'),
  ...idle('vertex', 2, 3, 4, 5, 'float[]'),
  ...idle('bezierVertex', 6, 9),
  ...idle('rotate', 1, 4),
  ...idle('scale', 1, 2, 3),
  ...idle('box', 1, 3),
  ...idle('textAlign', 'int', 'int,int'),
  ...forTypes('char int float char[],int,int', (type) =>
    idle('text', `${type},float,float`, `${type},float,float,float`),
  ),
  ...forTypes('float,float float,float,float float,float,float,float', (place) => ({
    [`void text(String?,${place})`](words: Text | null) {
      if (words) this.show(words.chars);
    },
  })),
  ...idle('cursor', 0, 'int', 'PImage', 'PImage,int,int'),
  ...idle('filter', 'int', 'int,float'),
  ...idle('set', 'int,int,int', 'int,int,PImage'),
  ...idle('save windowTitle', 'String'),
  ...idle('saveFrame', 0, 'String'),
  // Processing calls these, and a sketch may have its own in their place.
  ...idle('settings setup draw start stop pause resume keyPressed keyReleased keyTyped', 0),
  ...idle('mousePressed mouseReleased mouseClicked mouseDragged mouseMoved', 0),
};

const picture = (): Graphic => new Graphic();

const PICTURES: BuiltinTable = {
  'PFont loadFont(String)': picture,
  'PFont createFont(String,float)': picture,
  'PFont createFont(String,float,boolean)': picture,
  'PFont createFont(String,float,boolean,char[]?)': picture,
  'PImage loadImage(String)': picture,
  'PImage loadImage(String,String)': picture,
  'PImage createImage(int,int,int)': picture,
  // Not 0, by which a sketch might divide.
  'int PImage#width(PImage)': () => 100,
  'int PImage#height(PImage)': () => 100,
  ...idle('PImage#resize', 'PImage,int,int'),
  ...idle('textFont', 'PFont', 'PFont,float'),
  ...idle('background', 'PImage'),
  ...idle(
    'image',
    'PImage,float,float',
    'PImage,float,float,float,float',
    'PImage,float,float,float,float,int,int,int,int',
  ),
};

function size(this: World, width: number, height: number): void {
  this.globals[slotOf('width')] = width;
  this.globals[slotOf('height')] = height;
}

function fullScreen(this: World): void {
  size.call(
    this,
    this.globals[slotOf('displayWidth')] as number,
    this.globals[slotOf('displayHeight')] as number,
  );
}

/** Rough, but in step with the size, so that a loop that grows its text to fit comes to an end. */
const inTextSizes = (share: (text: string) => number) =>
  function (this: World, text: string): number {
    return share(text) * this.state.textSize;
  };

export const WINDOW: BuiltinTable = {
  ...DRAWING,
  ...PICTURES,
  ...forTypes('int,int int,int,String int,int,String,String', (list) => ({ [`void size(${list})`]: size })),
  ...forTypes(' int String String,int', (list) => ({ [`void fullScreen(${list})`]: fullScreen })),
  'void textSize(float)'(size: number) {
    this.state.textSize = size;
  },
  'float textWidth(String)': inTextSizes(({ length }) => length / 2),
  'float textWidth(char)': inTextSizes(() => 0.5),
  'float textWidth(char[],int,int)': null,
  'float textAscent()': inTextSizes(() => 0.75),
  'float textDescent()': inTextSizes(() => 0.25),
  'void noLoop()'() {
    this.state.isLooping = false;
  },
  'void loop()'() {
    this.state.isLooping = true;
  },
  'void redraw()'() {
    this.state.wantsFrame = true;
  },
  'boolean isLooping()'() {
    return this.state.isLooping;
  },
  'void exit()'() {
    // As in Processing, the rest of the frame is still run, unless noLoop came first.
    this.state.hasExited = true;
    if (!this.state.isLooping) throw new Stop('exit', 'The sketch stops itself with exit().');
  },
  'void delay(int)'(milliseconds: number) {
    this.state.clock += Math.max(milliseconds, 0);
  },
  'int millis()'() {
    return this.state.clock++ | 0;
  },
};

const START = Date.UTC(2024, 0, 1, 12);

const fromClock = (read: (date: Date) => number | bigint) =>
  function (this: World): number | bigint {
    return read(new Date(START + Math.min(this.state.clock++, START)));
  };

export const CALENDAR: BuiltinTable = {
  'int second()': fromClock((date) => date.getUTCSeconds()),
  'int minute()': fromClock((date) => date.getUTCMinutes()),
  'int hour()': fromClock((date) => date.getUTCHours()),
  'int day()': fromClock((date) => date.getUTCDate()),
  'int month()': fromClock((date) => date.getUTCMonth() + 1),
  'int year()': fromClock((date) => date.getUTCFullYear()),
  'long System.currentTimeMillis()': fromClock((date) => BigInt(date.getTime())),
  'long System.nanoTime()': fromClock((date) => BigInt(date.getTime() - START) * 1_000_000n),
  'void System.exit(int)'() {
    this.state.hasExited = true;
    throw new Stop('exit', 'The sketch stops itself with System.exit.');
  },
};
