// Runs the threads of an AMDGPU kernel as fibres, one block after another, and
// models the llvm.amdgcn intrinsics that our header, AMD's and ROCm's libraries
// call. emulator.py renames llvm.amdgcn.x.y to amdgcn_x_y.
#include <algorithm>
#include <array>
#include <bit>
#include <cfenv>
#include <cmath>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <dlfcn.h>
#include <span>
#include <ucontext.h>
#include <unistd.h>

// The kernel sets it before each meeting; see convergence.py.
uint32_t blockRank;

namespace {

using Site = std::pair<uint32_t, void *>;
using Word = uint32_t;
using Mask = uint64_t;
using Dimensions = std::array<Word, 3>;
using Kernel = void (*)(void *, void *, void *, void *, void *, void *, void *,
                        void *, void *, void *);

enum class State { Unborn, Ready, InWave, AtBarrier, Done };

struct Thread {
  State state;
  ucontext_t *context;
  // Where it waits for its wave, and what it brings.
  Site site;
  uint64_t offered;
  // Who came, and what each brought.
  Mask met;
  std::array<uint64_t, 64> seen;
};

// Code object version 5's hidden arguments, and HSA's dispatch packet.
struct {
  Dimensions blocks;
  uint16_t threads[3], rest[128];
} hidden;
struct {
  uint16_t header[2], threads[4];
  Dimensions grid;
} packet;

constexpr Word maxThreads = 1024;
Thread threads[maxThreads];
ucontext_t scheduler, contexts[maxThreads];
alignas(64) char stacks[maxThreads][1 << 16];
Kernel kernel;
void **arguments;
Dimensions block;
Word lanes, permutedLanes, blockSize, current;
sigjmp_buf onFault;
const char *fault;

Word lane() { return current % lanes; }

void wait(State state) {
  threads[current].state = state;
  swapcontext(threads[current].context, &scheduler);
}

// Waits for the lanes that execute the caller's instruction together.
[[gnu::always_inline]] inline const Thread &meet(uint64_t value) {
  threads[current].site = {blockRank, __builtin_return_address(0)};
  threads[current].offered = value;
  wait(State::InWave);
  return threads[current];
}

// Once no lane can go on, those furthest behind do, so that branches rejoin.
bool releaseSome(std::span<Thread> wave) {
  Site first{~0u, nullptr};
  for (const Thread &thread : wave)
    if (thread.state == State::InWave)
      first = std::min(first, thread.site);
  Mask met = 0;
  std::array<uint64_t, 64> seen{};
  for (Word i = 0; i < wave.size(); ++i)
    if (wave[i].state == State::InWave && wave[i].site == first) {
      met |= Mask{1} << i;
      seen[i] = wave[i].offered;
    }
  for (Word i = 0; i < wave.size(); ++i)
    if (met >> i & 1) {
      wave[i].state = State::Ready;
      wave[i].met = met;
      wave[i].seen = seen;
    }
  return met != 0;
}

// A thread that ends hands its fibre to the next, which spares most switches.
void fibre() {
  ucontext_t *own = &contexts[current];
  for (void **a = arguments;; ++current) {
    threads[current].context = own;
    kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9]);
    threads[current].state = State::Done;
    if (current + 1 == blockSize || threads[current + 1].state != State::Unborn)
      return;
  }
}

void runThread() {
  ucontext_t &fresh = contexts[current];
  if (threads[current].state == State::Unborn) {
    getcontext(&fresh);
    fresh.uc_stack = {stacks[current], 0, sizeof stacks[current]};
    fresh.uc_link = &scheduler;
    makecontext(&fresh, fibre, 0);
    swapcontext(&scheduler, &fresh);
  } else if (threads[current].state == State::Ready) {
    swapcontext(&scheduler, threads[current].context);
  }
}

// Each wave runs as far as it can alone, which shows up a missing barrier.
void runBlock() {
  const std::span all(threads, blockSize);
  for (Thread &thread : all)
    thread.state = State::Unborn;
  for (bool atBarrier = true; atBarrier;) {
    for (Word first = 0; first < blockSize; first += lanes) {
      const Word end = std::min(first + lanes, blockSize);
      do
        for (current = first; current < end; ++current)
          runThread();
      while (releaseSome(all.subspan(first, end - first)));
    }
    atBarrier = false;
    for (Thread &thread : all)
      if (thread.state == State::AtBarrier) {
        thread.state = State::Ready;
        atBarrier = true;
      }
  }
}

void faulted(int signal, siginfo_t *info, void *) {
  Dl_info place;
  const bool named = signal == SIGILL && dladdr(info->si_addr, &place);
  fault = named && place.dli_sname ? place.dli_sname : "a signal";
  siglongjmp(onFault, 1);
}

Mask ballot(const Thread &thread) {
  Mask votes = 0;
  for (Word i = 0; i < lanes; ++i)
    votes |= (thread.seen[i] & 1) << i;
  return votes;
}

Word below(Mask mask) {
  return std::popcount(mask & ((Mask{1} << lane()) - 1));
}

Word inQuad(Word picks) {
  return (lane() & ~3) + (picks >> lane() % 4 * 2 & 3);
}

// The lane that a DPP control reads, or one past the wave.
Word dppSource(Word control) {
  const Word n = control % 16, at = lane() % 16, row = lane() - at;
  switch (control) {
  case 0x000 ... 0x0ff:
    return inQuad(control);
  case 0x101 ... 0x10f:
    return at + n < 16 ? lane() + n : lanes;
  case 0x111 ... 0x11f:
    return at >= n ? lane() - n : lanes;
  case 0x130:
    return lane() + 1;
  case 0x138:
    return lane() - 1;
  case 0x140:
    return row + 15 - at;
  case 0x142:
    return row - 1;
  case 0x143:
    return row >= 32 ? 31 : lanes;
  case 0x150 ... 0x15f:
    return row + n;
  default:
    __builtin_trap();
  }
}

// The sum of products of the fields of two words.
Word dot(int bits, bool isSigned, Word a, Word b, Word c, Word clamp) {
  const auto field = [=](Word word, int at) {
    word <<= 32 - bits - at;
    return (isSigned ? int64_t{int32_t(word)} : word) >> (32 - bits);
  };
  int64_t sum = isSigned ? int64_t{int32_t(c)} : c;
  for (int at = 0; at < 32; at += bits)
    sum += field(a, at) * field(b, at);
  const int64_t lowest = isSigned ? INT32_MIN : 0;
  return clamp & 1 ? std::clamp(sum, lowest, lowest + UINT32_MAX) : sum;
}

} // namespace

extern "C" {

// Returns null, or where the kernel trapped: an intrinsic that is not modelled
// does. From gfx10 on, a permute reaches `permuted` lanes, not the whole wave.
const char *launch(Kernel entry, void **pointers, const Dimensions &grid,
                   const Dimensions &size, Word wave, Word permuted) {
  kernel = entry, arguments = pointers, lanes = wave, permutedLanes = permuted;
  blockSize = size[0] * size[1] * size[2];
  hidden.blocks = grid;
  for (int axis : {0, 1, 2}) {
    hidden.threads[axis] = packet.threads[axis] = size[axis];
    packet.grid[axis] = grid[axis] * size[axis];
  }
  struct sigaction action{};
  action.sa_sigaction = faulted;
  action.sa_flags = SA_SIGINFO;
  for (int signal : {SIGILL, SIGSEGV, SIGFPE, SIGALRM})
    sigaction(signal, &action, nullptr);
  fault = nullptr;
  alarm(60);
  if (!sigsetjmp(onFault, 1))
    for (block[2] = 0; block[2] < grid[2]; ++block[2])
      for (block[1] = 0; block[1] < grid[1]; ++block[1])
        for (block[0] = 0; block[0] < grid[0]; ++block[0])
          runBlock();
  alarm(0);
  return fault;
}

// Where a thread is.
Word amdgcn_workitem_id_x() { return current % packet.threads[0]; }
Word amdgcn_workitem_id_y() {
  return current / packet.threads[0] % packet.threads[1];
}
Word amdgcn_workitem_id_z() {
  return current / packet.threads[0] / packet.threads[1];
}
Word amdgcn_workgroup_id_x() { return block[0]; }
Word amdgcn_workgroup_id_y() { return block[1]; }
Word amdgcn_workgroup_id_z() { return block[2]; }
void *amdgcn_implicitarg_ptr() { return &hidden; }
void *amdgcn_dispatch_ptr() { return &packet; }
Word amdgcn_wavefrontsize() { return lanes; }
Word amdgcn_mbcnt_lo(Word mask, Word base) { return base + below(mask); }
Word amdgcn_mbcnt_hi(Word mask, Word base) {
  return base + below(Mask{mask} << 32);
}
// All memory is global here.
bool amdgcn_is_shared() { return false; }
bool amdgcn_is_private() { return false; }

// Lanes and waves. A lane that does not take part reads as 0.
void amdgcn_s_barrier() { wait(State::AtBarrier); }
void amdgcn_wave_barrier() { meet(0); }
void rejoin() { meet(0); }
void amdgcn_s_sleep() {}
Mask amdgcn_ballot_i64(Word vote) { return ballot(meet(vote)); }
Word amdgcn_ballot_i32(Word vote) { return ballot(meet(vote)); }
Mask exec_i64() { return meet(0).met; }
Word exec_i32() { return meet(0).met; }
Mask amdgcn_icmp_i64_i32(Word a, Word b, Word predicate) {
  constexpr Word equal = 32;
  return ballot(meet((a == b) == (predicate == equal)));
}
#define READ_LANES(suffix, Type, Bits)                                         \
  Type amdgcn_readlane_##suffix(Type value, Word from) {                       \
    return std::bit_cast<Type>(                                                \
        Bits(meet(std::bit_cast<Bits>(value)).seen[from % lanes]));            \
  }                                                                            \
  Type amdgcn_readfirstlane_##suffix(Type value) {                             \
    const Thread &thread = meet(std::bit_cast<Bits>(value));                   \
    return std::bit_cast<Type>(                                                \
        Bits(thread.seen[std::countr_zero(thread.met)]));                      \
  }
READ_LANES(i32, Word, Word)
READ_LANES(i64, Mask, Mask)
READ_LANES(f32, float, Word)
READ_LANES(f64, double, Mask)
Word amdgcn_ds_permute(Word address, Word value) {
  Word received = 0;
  const Thread &thread = meet(Mask{address / 4 % lanes} << 32 | value);
  for (Word i = 0; i < lanes; ++i)
    if (thread.met >> i & 1 && thread.seen[i] >> 32 == lane())
      received = thread.seen[i];
  return received;
}
Word amdgcn_ds_bpermute(Word address, Word value) {
  return meet(value)
      .seen[lane() - lane() % permutedLanes + address / 4 % permutedLanes];
}
Word amdgcn_permlane64_i32(Word value) {
  return meet(value).seen[(lane() ^ 32) % lanes];
}
Word amdgcn_permlanex16_i32(Word, Word value, Word low, Word high) {
  const Word picked = (Mask{high} << 32 | low) >> lane() % 16 * 4 & 15;
  return meet(value).seen[(lane() & ~15 ^ 16) + picked];
}
// Of the two kinds of swizzle and the many of DPP, those that reductions use.
Word amdgcn_ds_swizzle(Word value, Word pattern) {
  const Word masked = (lane() & pattern | pattern >> 5) ^ pattern >> 10;
  return meet(value)
      .seen[pattern & 0x8000 ? inQuad(pattern) : (lane() & 32) + masked % 32];
}
Word amdgcn_update_dpp_i32(Word old, Word value, Word control, Word rows,
                           Word banks, Word zeroIfAbsent) {
  const Thread &thread = meet(value);
  const Word from = dppSource(control);
  if (!(rows >> lane() / 16 & banks >> lane() / 4 % 4 & 1))
    return old;
  if (from < lanes && thread.met >> from & 1)
    return thread.seen[from];
  return zeroIfAbsent & 1 ? 0 : old;
}

// Arithmetic. The hardware's approximations are exact here.
float amdgcn_rcp_f32(float x) { return 1 / x; }
double amdgcn_rcp_f64(double x) { return 1 / x; }
float amdgcn_rsq_f32(float x) { return 1 / std::sqrt(double{x}); }
double amdgcn_rsq_f64(double x) { return 1 / std::sqrt(x); }
float amdgcn_sqrt_f32(float x) { return std::sqrt(x); }
float amdgcn_log_f32(float x) { return std::log2(x); }
float amdgcn_exp2_f32(float x) { return std::exp2(x); }
float amdgcn_fmed3_f32(float a, float b, float c) {
  if (std::isunordered(a, b) || std::isnan(c))
    return std::fmin(std::fmin(a, b), c);
  return std::fmax(std::fmin(a, b), std::fmin(std::fmax(a, b), c));
}
// Not the digits of 2/pi, so the sine of a double over 2^30 is merely the same
// under either header.
double amdgcn_trig_preop_f64(double, int part) { return 0.6 / (1 + part); }
// The libraries set nothing but the rounding mode.
void amdgcn_s_setreg(Word, Word mode) {
  constexpr int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  std::fesetround(modes[mode % 4]);
}
// The IR passes a pair of 16-bit values as a vector, which a float can hold.
#define DOT(count, Pack)                                                       \
  Word amdgcn_sdot##count(Pack a, Pack b, Word c, Word clamp) {                \
    return dot(32 / count, true, std::bit_cast<Word>(a),                       \
               std::bit_cast<Word>(b), c, clamp);                              \
  }                                                                            \
  Word amdgcn_udot##count(Pack a, Pack b, Word c, Word clamp) {                \
    return dot(32 / count, false, std::bit_cast<Word>(a),                      \
               std::bit_cast<Word>(b), c, clamp);                              \
  }
DOT(2, float)
DOT(4, Word)
DOT(8, Word)
float amdgcn_fdot2(float a, float b, float c, Word clamp) {
  using Pair = std::array<_Float16, 2>;
  const Pair x = std::bit_cast<Pair>(a), y = std::bit_cast<Pair>(b);
  const float sum = float(x[0]) * y[0] + float(x[1]) * y[1] + c;
  return clamp & 1 ? amdgcn_fmed3_f32(sum, 0, 1) : sum;
}
Word amdgcn_perm(Word high, Word low, Word selector) {
  const Mask bytes = Mask{high} << 32 | low;
  Word result = 0;
  for (Word shift = 0; shift < 32; shift += 8) {
    const Word pick = selector >> shift & 0xff;
    const bool ones = pick < 12 ? bytes >> (pick % 4 * 16 + 15) & 1 : pick > 12;
    result |= (pick < 8 ? bytes >> pick * 8 & 0xff : 0xff * ones) << shift;
  }
  return result;
}
}
