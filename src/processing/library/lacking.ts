// Real names that we do not run. A sketch that uses one is outside the language, and is never told that there is no
// such thing. They are those of Processing 4's PApplet and of Java 17.

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

export const LACKING_VARIABLES =
  setOf(`AMBIENT ARGS_BGCOLOR ARGS_DISABLE_AWT ARGS_DISPLAY ARGS_EDITOR_LOCATION ARGS_EXTERNAL ARGS_FULL_SCREEN
  ARGS_HIDE_STOP ARGS_LOCATION ARGS_PRESENT ARGS_SKETCH_FOLDER ARGS_STOP_COLOR ARGS_UI_SCALE
  ARGS_WINDOW_COLOR BEZIER_VERTEX BICUBIC BILINEAR BOX BREAK BURN CHATTER CLAMP COMPLAINT CURVE_VERTEX
  CUSTOM DEFAULT_HEIGHT DEFAULT_WIDTH DIRECTIONAL DISABLE_ASYNC_SAVEFRAME DISABLE_BUFFER_READING
  DISABLE_DEPTH_MASK DISABLE_DEPTH_SORT DISABLE_DEPTH_TEST DISABLE_KEY_REPEAT DISABLE_NATIVE_FONTS
  DISABLE_OPENGL_ERRORS DISABLE_OPTIMIZED_STROKE DISABLE_STROKE_PERSPECTIVE DISABLE_STROKE_PURE
  DISABLE_TEXTURE_MIPMAPS DODGE DXF ENABLE_ASYNC_SAVEFRAME ENABLE_BUFFER_READING ENABLE_DEPTH_MASK
  ENABLE_DEPTH_SORT ENABLE_DEPTH_TEST ENABLE_KEY_REPEAT ENABLE_NATIVE_FONTS ENABLE_OPENGL_ERRORS
  ENABLE_OPTIMIZED_STROKE ENABLE_STROKE_PERSPECTIVE ENABLE_STROKE_PURE ENABLE_TEXTURE_MIPMAPS
  EXTERNAL_MOVE EXTERNAL_STOP FX2D GIF GROUP HARD_LIGHT HINT_COUNT IMAGE JPEG LANDSCAPE LINE_LOOP
  LINE_STRIP LINUX MACOS MACOSX MODEL MODELVIEW NEAREST_NEIGHBOR NORMAL OPENGL ORTHOGRAPHIC OTHER OVERLAY
  PATH PDF PERSPECTIVE PORTRAIT PROBLEM PROJECTION QUADRATIC_VERTEX QUAD_BEZIER_VERTEX REPEAT SHAPE
  SOFT_LIGHT SPAN SPHERE SPOT SVG TARGA TIFF VERTEX WEBGPU WHITESPACE WINDOWS args disableAWT dmouseX
  dmouseY emouseX emouseY exitCalled finished firstMouse frameRateLastNanos g insideDraw javaPlatform
  javaVersion javaVersionName keyEvent keyRepeatEnabled looping matchPatterns mouseEvent pixelDensity
  pixelHeight pixelWidth pixels platform platformNames ratioLeft ratioScale ratioTop recorder redraw
  rheight rmouseX rmouseY rwidth surface useNativeSelect windowX windowY`);

/** Those that need no import. */
export const LACKING_CLASSES =
  setOf(`PApplet PConstants PGraphics PMatrix PMatrix2D PMatrix3D PShape PStyle PSurface PVector PGL PGraphics2D
  PGraphics3D PGraphicsOpenGL PShader DoubleDict DoubleList FloatDict FloatList IntDict IntList LongDict
  LongList StringDict StringList JSONArray JSONObject Table TableRow XML Event KeyEvent MouseEvent
  TouchEvent PFont PImage File BufferedReader PrintWriter InputStream OutputStream Boolean Byte Character
  CharSequence Class Comparable Double Enum Float Integer Iterable Long Number Object Process
  ProcessBuilder Runnable Runtime Short StrictMath StringBuffer StringBuilder Thread Throwable Void`);

export const JAVA_UTIL_CLASSES =
  setOf(`ArrayDeque ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator Currency Date Deque
  Dictionary EnumMap EnumSet Enumeration Formatter GregorianCalendar HashMap HashSet Hashtable
  IdentityHashMap Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale Map
  NavigableMap NavigableSet Objects Optional PriorityQueue Properties Queue Random Scanner Set SortedMap
  SortedSet SplittableRandom Stack StringJoiner StringTokenizer Timer TimerTask TimeZone TreeMap TreeSet
  UUID Vector WeakHashMap`);

/** By owner, as in the table of built-ins. Of an owner that is not here, any name may be real. */
const LACKING_MEMBERS: Record<string, ReadonlySet<string>> = {
  '': setOf(`ambient ambientLight applyMatrix arraycopy attrib attribColor attribNormal attribPosition beginCamera
    beginPGL beginRaw beginRecord bezierDetail bezierPoint bezierTangent blend blendColor calcSketchPath
    camera checkAlpha checkExtension copy createGraphics createInput createInputRaw createOutput createPath
    createPrimaryGraphics createReader createShape createWriter curveDetail curvePoint curveTangent
    curveTightness dataFile dataPath debug dequeueEvents desktopFile desktopPath die directionalLight
    displayDensity dispose edge emissive endCamera endPGL endRaw endRecord equals exec exitActual exitCalled
    flush focusGained focusLost frameMoved frustum get getClass getExtension getGraphics getMatrix
    getSurface handleDraw handleKeyEvent handleMethods handleMouseEvent hashCode hideMenuBar hint
    initSurface insertFrame launch lightFalloff lightSpecular link listFiles listPaths loadBytes
    loadJSONArray loadJSONObject loadPixels loadShader loadShape loadStrings loadTable loadXML main
    makeGraphics mask match matchAll method modelX modelY modelZ mouseEntered mouseExited mouseWheel
    noTexture normal notify notifyAll orientation ortho parseJSONArray parseJSONObject parseXML perspective
    pointLight postEvent postWindowMoved postWindowResized printCamera printMatrix printProjection
    printStackTrace registerMethod requestImage resetShader runSketch saveBytes saveFile saveJSONArray
    saveJSONObject savePath saveStream saveStrings saveTable saveXML screenX screenY screenZ selectCallback
    selectFolder selectInput selectOutput setMatrix setSize shader shape shell shininess showDepthWarning
    showDepthWarningXYZ showMethodWarning showMissingWarning showSurface showVariationWarning sketchDisplay
    sketchFile sketchFullScreen sketchHeight sketchOutputPath sketchOutputStream sketchPath
    sketchPixelDensity sketchRenderer sketchSmooth sketchWidth sketchWindowColor specular sphereDetail
    spotLight startSurface style texture textureMode textureWrap thread toString unregisterMethod
    updatePixels urlDecode urlEncode wait windowMove windowMoved windowRatio windowResizable windowResize
    windowResized`),
  'Math.':
    setOf(`IEEEremainder absExact addExact copySign cosh decrementExact expm1 fma getExponent incrementExact log1p
    multiplyExact multiplyFull multiplyHigh negateExact nextAfter nextDown nextUp rint scalb sinh
    subtractExact tanh toIntExact ulp`),
  'Integer.':
    setOf(`bitCount compareUnsigned decode divideUnsigned getInteger hashCode highestOneBit lowestOneBit
    numberOfLeadingZeros numberOfTrailingZeros parseUnsignedInt remainderUnsigned reverse reverseBytes
    rotateLeft rotateRight sum toOctalString toUnsignedLong toUnsignedString valueOf BYTES SIZE TYPE`),
  'String.': setOf(`copyValueOf CASE_INSENSITIVE_ORDER`),
  'String#':
    setOf(`chars codePointAt codePointBefore codePointCount codePoints contentEquals describeConstable formatted
    getBytes getChars getClass hashCode indent intern isBlank lines notify notifyAll offsetByCodePoints
    regionMatches replaceFirst resolveConstantDesc strip stripIndent stripLeading stripTrailing subSequence
    transform translateEscapes wait`),
  'System.':
    setOf(`clearProperty console gc getLogger getProperties getProperty getSecurityManager getenv identityHashCode
    inheritedChannel load loadLibrary mapLibraryName runFinalization setErr setIn setOut setProperties
    setProperty setSecurityManager err in out`),
  'System.out.':
    setOf(`append checkError close equals getClass hashCode notify notifyAll nullOutputStream toString wait write
    writeBytes`),
  'Arrays.':
    setOf(`asList binarySearch compare compareUnsigned deepEquals deepHashCode hashCode mismatch parallelPrefix
    parallelSetAll parallelSort setAll spliterator stream`),
  'Array#': setOf('getClass hashCode toString'),
};

export const isLacking = (owner: string, name: string): boolean => LACKING_MEMBERS[owner]?.has(name) ?? true;
