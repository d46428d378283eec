// What a program needs to run as a real executable just as it does in locfuzz:
// undefined functions that do nothing and return 0, and a stack that is aligned
// and filled as the emulator's is.
#if defined(__x86_64__)
#define ZERO "xor %eax,%eax; xor %edx,%edx; pxor %xmm0,%xmm0; pxor %xmm1,%xmm1; ret"
#define START "mov %0,%%rsp; mov $1,%%edi; mov %0,%%rsi; lea 8(%0),%%rdx; call main; mov %%eax,%%edi; call _Exit"
#elif defined(__aarch64__)
#define ZERO "mov x0,0; mov x1,0; movi d0,0; movi d1,0; movi d2,0; movi d3,0; ret"
#define START "mov sp,%0; mov x0,1; mov x1,sp; add x2,sp,8; bl main; bl _Exit"
#else
#define ZERO "mov r0,#0; mov r1,#0; vmov d0,r0,r0; vmov d1,r0,r0; vmov d2,r0,r0; vmov d3,r0,r0; bx lr"
#define START "mov sp,%0; mov r0,#1; mov r1,sp; add r2,sp,#4; bl main; bl _Exit"
#endif

#define NOTHING(ID, NAME)                                                      \
  void ID(void) __asm__(NAME);                                                 \
  __attribute__((naked)) void ID(void) { __asm__(ZERO); }
#define STOPS(ID, NAME)                                                        \
  void ID(void) __asm__(NAME);                                                 \
  void ID(void) { __builtin_trap(); }
#define DATA(ID, NAME, SIZE) _Alignas(64) char ID[SIZE + 1] __asm__(NAME);

enum { StackSize = 96 << 20, Filled = 1 << 20 };
_Alignas(4096) void *locfuzz_stack[StackSize / sizeof(void *)];

__attribute__((constructor)) static void locfuzz_start(void) {
  char *End = (char *)locfuzz_stack + StackSize;
  void **Arguments = (void **)(End - 256);
  __builtin_memset(End - Filled, 0xa5, Filled - 256);
  Arguments[0] = Arguments + 2;
  __asm__ volatile(START : : "r"(Arguments) : "memory");
}

NOTHING(external0, "sinkl")
