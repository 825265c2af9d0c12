#include "input/Watchdog.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/raw_ostream.h>

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <new>
#include <string>

namespace devhdr {
namespace {

constexpr rlim_t maxMemory = rlim_t{1536} << 20;
constexpr time_t maxSeconds = 5;
constexpr std::array signals = {SIGPROF, SIGSEGV, SIGBUS,
                                SIGABRT, SIGFPE,  SIGILL};
constexpr const char *outOfMemory = "needs more than the limit of 1.5 GiB";

const Watchdog *active = nullptr;

void handleSignals(void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (const int signal : signals)
    sigaction(signal, &action, nullptr);
}

void setTimer(time_t seconds) {
  const itimerval timer{{0, 0}, {seconds, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

Watchdog::Watchdog(Position start, Wording wording, Locate locate,
                   time_t graceSeconds)
    : start(start), wording(wording), locate(std::move(locate)) {
  active = this;
  // A stack overflow leaves no room for its handler.
  static std::array<char, size_t{1} << 18> spareStack;
  const stack_t stack{spareStack.data(), 0, spareStack.size()};
  sigaltstack(&stack, nullptr);
  handleSignals([](int signal) {
    giveUp(signal == SIGPROF ? "takes more than the limit of 5 seconds"
                             : "overflowed the stack or crashed");
  });
  setTimer(maxSeconds + graceSeconds);

  getrlimit(RLIMIT_AS, &memoryBefore);
  const rlimit limit{std::min(maxMemory, memoryBefore.rlim_cur),
                     memoryBefore.rlim_max};
  setrlimit(RLIMIT_AS, &limit);
  std::set_new_handler([] { giveUp(outOfMemory); });
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { giveUp(outOfMemory); });
  llvm::install_fatal_error_handler([](void *, const char *reason, bool) {
    giveUp((std::string("failed: ") + reason).c_str());
  });
}

Watchdog::~Watchdog() {
  llvm::remove_fatal_error_handler();
  llvm::remove_bad_alloc_error_handler();
  std::set_new_handler(nullptr);
  setrlimit(RLIMIT_AS, &memoryBefore);
  setTimer(0);
  handleSignals(SIG_DFL);
  active = nullptr;
}

void Watchdog::giveUp(const char *cause) {
  // Locating reads data that was cut off in mid-change, so it can crash or
  // loop in turn, which leads here again.
  static const char *firstCause = nullptr;
  Position position = active->start;
  if (firstCause == nullptr) {
    firstCause = cause;
    setTimer(1);
    if (active->locate)
      position = active->locate().value_or(position);
  }
  setTimer(0);
  llvm::errs() << position.file;
  if (position.line != 0)
    llvm::errs() << ":" << position.line << ":" << position.column;
  llvm::errs() << ": error: " << active->wording.subject << firstCause
               << active->wording.advice << "\n";
  _exit(1);
}

} // namespace devhdr
