import java.util.Random;

/** A small stand-in for Processing's functions: those that the generated programs call. */
public abstract class Sketch {
  public static final StringBuilder OUTPUT = new StringBuilder();
  private Random random = new Random();

  public void setup() {}

  public static void print(Object value) { OUTPUT.append(value); }
  public static void println() { print("\n"); }
  public static void println(Object value) { print(value + "\n"); }

  public static int abs(int n) { return n < 0 ? -n : n; }
  public static float abs(float n) { return n < 0 ? -n : n; }
  public static int max(int a, int b) { return a > b ? a : b; }
  public static float max(float a, float b) { return a > b ? a : b; }
  public static int round(float n) { return Math.round(n); }
  public static int floor(float n) { return (int) Math.floor(n); }
  public static float sqrt(float n) { return (float) Math.sqrt(n); }

  public static int toInt(float n) { return (int) n; }
  public static int toInt(char n) { return n; }
  public static int toInt(byte n) { return n & 255; }
  public static int toInt(boolean n) { return n ? 1 : 0; }
  public static String str(boolean n) { return "" + n; }
  public static String str(char n) { return "" + n; }
  public static String str(int n) { return "" + n; }
  public static String str(float n) { return "" + n; }

  public void randomSeed(long seed) { random = new Random(seed); }

  public float random(float high) {
    if (high == 0 || high != high) return 0;
    float value = high;
    while (value == high) value = random.nextFloat() * high;
    return value;
  }
}
