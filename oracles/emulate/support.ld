/* Picks the arithmetic routines out of libgcc. Each target has some of them. */
EXTERN(
  __divsi3 __udivsi3 __modsi3 __umodsi3 __mulsi3 __ashlsi3 __ashrsi3 __lshrsi3 __divdi3 __udivdi3
  __moddi3 __umoddi3 __muldi3 __ashldi3 __ashrdi3 __lshrdi3 __divti3 __udivti3 __modti3 __umodti3
  __multi3 __ashlti3 __ashrti3 __lshrti3 __popcountsi2 __paritysi2 __clzsi2 __ctzsi2 __ffssi2
  __clrsbsi2 __popcountdi2 __paritydi2 __clzdi2 __ctzdi2 __ffsdi2 __clrsbdi2 __popcountti2
  __parityti2 __clzti2 __ctzti2 __ffsti2 __clrsbti2 __addtf3 __subtf3 __multf3 __divtf3 __eqtf2
  __netf2 __lttf2 __letf2 __gttf2 __getf2 __unordtf2 __extendsftf2 __extenddftf2 __extendxftf2
  __extendhfsf2 __trunctfsf2 __trunctfdf2 __trunctfxf2 __truncsfhf2 __truncdfhf2 __fixsfti
  __fixdfti __fixxfti __fixtfsi __fixtfdi __fixtfti __fixunssfti __fixunsdfti __fixunsxfti
  __fixunstfsi __fixunstfdi __fixunstfti __floattisf __floattidf __floattixf __floatsitf
  __floatditf __floattitf __floatuntisf __floatuntidf __floatuntixf __floatunsitf __floatunditf
  __floatuntitf __mulsc3 __muldc3 __divsc3 __divdc3 __powisf2 __powidf2 __aeabi_idiv __aeabi_uidiv
  __aeabi_idivmod __aeabi_uidivmod __aeabi_ldivmod __aeabi_uldivmod __aeabi_lmul __aeabi_llsl
  __aeabi_llsr __aeabi_lasr __aeabi_d2lz __aeabi_d2ulz __aeabi_f2lz __aeabi_f2ulz __aeabi_l2d
  __aeabi_ul2d __aeabi_l2f __aeabi_ul2f
)

SECTIONS {
  . = 0x100000;
  .text : { *(.text*) }
  /DISCARD/ : { *(.eh_frame .ARM.exidx* .ARM.extab*) }
}
