#include <cctype>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <new>
#include <random>
#include <set>
#include <string>
#include <type_traits>
#include <vector>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

// Each part runs in a process of its own, so that a crash or a hang stops only that part.
namespace wt {
using Text = std::string;

// A process ends with one of these, which no student's exit() is likely to use.
enum Status { Untried = 70, Right, Wrong, Crashed, Missing, Unchecked };

struct Part {
  const char *name;
  void (*test)();
  std::vector<int> calls;
};

std::vector<Part> parts;
// A letter for each part's status so far, and then a digit for the way in which cards are made.
Text known;
int running, out, ways;
// What is being called, for the message after a crash.
char doing[160];
// While this is set, a failure only adds it as a note.
const char *onlyNote;
// While this is set, a failure is not the running part's own.
const char *notItsFault;

// One of the deck's integers, and whether some method raises or lowers it.
struct Integer {
  const char *name;
  long value;
  bool isMoved;
};

Status statusOf(int part) { return Status(known[part]); }

int way() { return known.back() - '0'; }

void say(const char *text) {
  if (write(out, text, std::strlen(text)) < 0) _exit(2);
}

// It uses no heap, which a crash may have spoilt. Each line of `details` starts with "- " or "Note: ".
[[noreturn]] void finish(Status status, const char *details = "") {
  char excuse[120], row[60];
  bool fails = status == Wrong || status == Crashed;
  if (fails && onlyNote) status = Right, details = onlyNote;
  else if (fails && notItsFault) status = Unchecked, details = notItsFault;
  else if (fails)
    for (int callee : parts[running].calls)
      if (statusOf(callee) == Wrong || statusOf(callee) == Crashed) {
        std::snprintf(excuse, sizeof excuse, "- It fails, but it calls %s, which is wrong. Mend that first.", parts[callee].name);
        status = Unchecked, details = excuse;
      }
  const char *words[] = {"", "right", "wrong", "wrong", "missing", "unchecked"};
  std::snprintf(row, sizeof row, "%-19s%s\n", parts[running].name, words[status - Untried]);
  say(row);
  if (*details) say(details), say("\n");
  _exit(status);
}

[[noreturn]] void fail(const Text &finding) { finish(Wrong, ("- " + finding).c_str()); }

[[noreturn]] void stop(const char *deed) {
  char finding[260];
  std::snprintf(finding, sizeof finding, "- %s %s", doing, deed);
  finish(Crashed, finding);
}

// Stands in the body of a function that is declared and never defined.
[[noreturn]] void absent(const char *name) { finish(Unchecked, ("- It needs " + Text(name) + ", which is never defined.").c_str()); }
[[noreturn]] void absent(int part) {
  if (part == running) finish(Missing, "- It is declared, but never defined.");
  absent(parts[part].name);
}

void onCall(const Text &call) { std::snprintf(doing, sizeof doing, "%s", call.c_str()); }

void onHang(int) { stop("was still running after 2 seconds, so it probably never ends."); }

std::jmp_buf afterCall;
volatile bool mayLackReturn, lacksReturn;

// The compiler puts a trap at the end of a function that should have returned something.
void onTrap(int) {
  if (mayLackReturn) lacksReturn = true, std::longjmp(afterCall, 1);
  stop("reaches the end of a function that is declared to return something, with no return.");
}

// For a call whose result nobody needs.
template <class Call> void dropResult(Call call) {
  mayLackReturn = true;
  if (!setjmp(afterCall)) call();
  mayLackReturn = false;
}

#ifdef _WIN32
volatile int tenthsLeft = 20;
void windClock() {
  tenthsLeft = 20;
  std::signal(SIGILL, onTrap);
}
void guard() {
  _beginthread([](void *) { while (tenthsLeft-- > 0) usleep(100000); onHang(0); }, 0, nullptr);
  for (int crash : {SIGSEGV, SIGFPE, SIGABRT}) std::signal(crash, [](int) { stop("crashes."); });
  windClock();
}
const char *nowhere = "NUL";
#else
// It counts the time that is spent working, so a busy computer fails nobody. The alarm is for a call that sleeps.
void windClock() {
  itimerval two = {{0, 0}, {2, 0}};
  setitimer(ITIMER_PROF, &two, nullptr);
  alarm(15);
}
void guard() {
  // Endless recursion leaves no stack to report it with.
  static char spare[1 << 17];
  stack_t stack = {};
  stack.ss_sp = spare, stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_flags = SA_ONSTACK;
  action.sa_handler = [](int) { stop("crashes. Look for an index out of range or endless recursion."); };
  for (int crash : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT}) sigaction(crash, &action, nullptr);
  action.sa_flags = SA_NODEFER, action.sa_handler = onTrap;
  for (int trap : {SIGILL, SIGTRAP}) sigaction(trap, &action, nullptr);
  std::signal(SIGPROF, onHang);
  std::signal(SIGALRM, [](int) { stop("was still waiting after 15 seconds."); });
  rlimit memory = {1 << 30, 1 << 30};
  setrlimit(RLIMIT_AS, &memory);
  windClock();
}
const char *nowhere = "/dev/null";
#endif

// Keeps the start of what is written, and so cannot fill the memory.
struct Capture : std::streambuf {
  Text text;
  int overflow(int letter) override {
    if (text.size() < 40) text += letter >= ' ' && letter < 127 ? char(letter) : letter == '\n' || letter == '\t' ? ' ' : '?';
    return letter;
  }
} console;

template <class Member> Text shownOf(const Member &member) {
  if constexpr (std::is_same_v<Member, char>) return Text(1, member);
  else if constexpr (std::is_arithmetic_v<Member>) return std::to_string(member);
  else return Text(member);
}

[[noreturn]] void runHere(int part, bool isQuiet) {
  running = part;
  out = isQuiet ? 1 : dup(1);
  if (!std::freopen(nowhere, "w", stdout) || !std::freopen(nowhere, "w", stderr) || !std::freopen(nowhere, "r", stdin)) _exit(2);
  std::cout.rdbuf(&console);
  std::atexit([] { stop("ends the program with exit()."); });
  onCall(parts[part].name);
  guard();
  try {
    parts[part].test();
  } catch (const std::bad_alloc &) {
    stop("runs out of memory.");
  } catch (const std::exception &error) {
    Capture what;
    std::ostream(&what) << error.what();
    stop(("crashes with an exception: " + what.text + ".").c_str());
  } catch (...) {
    stop("crashes with an exception.");
  }
  finish(Right, lacksReturn ? "Note: It is declared to return something, and does not. That crashes under some compilers: make it void." : "");
}

Status runApart(const char *program, int part, bool isQuiet) {
  int code = 0;
#ifdef _WIN32
  code = _spawnl(_P_WAIT, program, "test", std::to_string(part).c_str(), known.c_str(), isQuiet ? "q" : "-", nullptr);
#else
  pid_t child = fork();
  if (child == 0) runHere(part, isQuiet);
  if (child > 0 && waitpid(child, &code, 0) > 0) code = WIFEXITED(code) ? WEXITSTATUS(code) : 0;
#endif
  if (code > Untried && code <= Unchecked) return Status(code);
  if (!isQuiet) std::printf("%-19swrong\n- It stopped the whole program.\n", parts[part].name), std::fflush(stdout);
  return Crashed;
}

// The parts that it calls are tested first. Their rows are still printed in their own places.
void settle(const char *program, int part, bool isQuiet) {
  if (isQuiet && statusOf(part) != Untried) return;
  for (int callee : parts[part].calls) settle(program, callee, true);
  known[part] = char(runApart(program, part, isQuiet));
}

// The headers may leave open how a card is made. Deck(), << and > tell, by which way most of them are right.
void chooseWay(const char *program) {
  int best = 0, most = -1;
  for (int tried = 0; tried < ways && most < 3; tried++) {
    known.back() = char('0' + tried);
    int right = 0;
    for (int part : {0, 4, 6}) right += runApart(program, part, true) == Right;
    if (right > most) best = tried, most = right;
  }
  known.back() = char('0' + best);
}

int runAll(int count, char **words) {
  known = count == 4 ? Text(words[2]) : Text(parts.size(), char(Untried)) + '0';
  if (count == 4) runHere(std::atoi(words[1]), words[3][0] == 'q');
  std::cout << "\nWar Table's checklist for Card Wars\n" << std::endl;
  chooseWay(words[0]);
  int right = 0;
  for (int part = 0; part < int(parts.size()); part++) {
    settle(words[0], part, false);
    right += statusOf(part) == Right;
  }
  std::cout << "\nEnd of the checklist: " << right << " of " << parts.size() << " are right. main is not tested." << std::endl;
  return 0;
}
}  // namespace wt
