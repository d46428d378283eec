/* Places the support routines at layout::Support. */
SECTIONS {
  . = 0x100000;
  .text : { *(.text*) }
  /DISCARD/ : { *(.eh_frame .ARM.exidx* .ARM.extab*) }
}
