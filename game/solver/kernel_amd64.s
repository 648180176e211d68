//go:build !purego

#include "textflag.h"

// Tables for VPSHUFB.
DATA triangle<>+0(SB)/8, $0x1c150f0a06030100 // n(n+1)/2
DATA triangle<>+8(SB)/8, $0x0000000000000024
GLOBL triangle<>(SB), RODATA|NOPTR, $16

DATA lowBit<>+0(SB)/8, $0x8040201008040201 // 1<<n for n below 8
DATA lowBit<>+8(SB)/8, $0
GLOBL lowBit<>(SB), RODATA|NOPTR, $16

DATA highBit<>+0(SB)/8, $0 // 1<<(n-8) for n from 8
DATA highBit<>+8(SB)/8, $0x8040201008040201
GLOBL highBit<>(SB), RODATA|NOPTR, $16

DATA bitCount<>+0(SB)/8, $0x0302020102010100
DATA bitCount<>+8(SB)/8, $0x0403030203020201
GLOBL bitCount<>(SB), RODATA|NOPTR, $16

#define SPLAT(value, x, y) \
	MOVL         $value, AX; \
	VMOVD        AX, x;      \
	VPBROADCASTB x, y

// A true comparison is -1, so hits count down from 0, and matches from the
// number of slots for each one missed.
#define COMPARE(offset, hits, matches) \
	VPCMPEQB offset(R10), Y8, Y10;       \
	VPCMPGTB offset(R11)(AX*1), Y9, Y11; \
	VPADDB   Y10, hits, hits;            \
	VPADDB   Y11, matches, matches

#define ANSWER(offset, hits, matches) \
	VPSHUFB matches, Y15, matches;  \
	VPSUBB  hits, matches, matches; \
	VMOVDQU matches, offset(DI)

// func scoreBlocksAVX2(row []answer, planes []byte, blockBytes, slots int, p *probe)
TEXT ·scoreBlocksAVX2(SB), NOSPLIT, $0-72
	MOVQ           row_base+0(FP), DI
	MOVQ           row_len+8(FP), CX
	MOVQ           planes_base+24(FP), SI
	MOVQ           blockBytes+48(FP), R8
	MOVQ           slots+56(FP), R9
	MOVQ           p+64(FP), DX
	VBROADCASTI128 triangle<>(SB), Y15
	VMOVQ          R9, X14
	VPBROADCASTB   X14, Y14
	LEAQ           -1(R9), R11
	SHLQ           $7, R11
	ADDQ           SI, R11                // the plane before the block's counts
	SHRQ           $7, CX
	JZ             done

block:
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	VMOVDQA Y14, Y4
	VMOVDQA Y14, Y5
	VMOVDQA Y14, Y6
	VMOVDQA Y14, Y7
	MOVQ    SI, R10
	XORQ    BX, BX

slot:
	VPBROADCASTB (DX)(BX*1), Y8  // p.symbols[slot]
	VPBROADCASTB 8(DX)(BX*1), Y9 // p.need[slot]
	MOVBQZX      (DX)(BX*1), AX
	SHLQ         $7, AX
	COMPARE(0, Y0, Y4)
	COMPARE(32, Y1, Y5)
	COMPARE(64, Y2, Y6)
	COMPARE(96, Y3, Y7)
	ADDQ         $128, R10
	INCQ         BX
	CMPQ         BX, R9
	JB           slot

	ANSWER(0, Y0, Y4)
	ANSWER(32, Y1, Y5)
	ANSWER(64, Y2, Y6)
	ANSWER(96, Y3, Y7)
	ADDQ $128, DI
	ADDQ R8, SI
	ADDQ R8, R11
	DECQ CX
	JNZ  block

done:
	VZEROUPPER
	RET

#define COUNT(wanted, count) \
	VPCMPEQB Y8, wanted, Y9; \
	VPSUBB   Y9, count, count

// func tallyAVX2(sizes *parts, row []answer, answers int)
// Each pass over the row counts four answers, Y4 to Y7, into Y0 to Y3.
TEXT ·tallyAVX2(SB), NOSPLIT, $0-40
	MOVQ   sizes+0(FP), DI
	MOVQ   row_base+8(FP), SI
	MOVQ   row_len+16(FP), CX
	MOVQ   answers+32(FP), DX
	ADDQ   SI, CX
	VPXOR  Y15, Y15, Y15
	VPXOR  Y4, Y4, Y4
	SPLAT(1, X5, Y5)
	VPADDB Y5, Y5, Y6
	VPADDB Y5, Y6, Y7
	VPADDB Y6, Y6, Y14

pass:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVQ  SI, BX
	PCALIGN $32

vector:
	VMOVDQU (BX), Y8
	COUNT(Y4, Y0)
	COUNT(Y5, Y1)
	COUNT(Y6, Y2)
	COUNT(Y7, Y3)
	ADDQ    $32, BX
	CMPQ    BX, CX
	JB      vector

	// Sum the bytes of each count, with the four sums side by side in 16 bits each.
	VPSADBW      Y15, Y0, Y0
	VPSADBW      Y15, Y1, Y1
	VPSADBW      Y15, Y2, Y2
	VPSADBW      Y15, Y3, Y3
	VPSLLQ       $16, Y1, Y1
	VPSLLQ       $32, Y2, Y2
	VPSLLQ       $48, Y3, Y3
	VPOR         Y1, Y0, Y0
	VPOR         Y3, Y2, Y2
	VPOR         Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDW       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDW       X1, X0, X0
	VPMOVZXWD    X0, X0
	VPADDD       (DI), X0, X0
	VMOVDQU      X0, (DI)

	VPADDB Y14, Y4, Y4
	VPADDB Y14, Y5, Y5
	VPADDB Y14, Y6, Y6
	VPADDB Y14, Y7, Y7
	ADDQ   $16, DI
	SUBQ   $4, DX
	JG     pass
	VZEROUPPER
	RET

// MARK sets the bit of each answer among this pass's sixteen. Any other answer
// gets its top bit set, for which VPSHUFB gives 0.
#define MARK(offset, low, high) \
	VPXOR    offset(AX), Y12, Y8; \
	VPADDUSB Y13, Y8, Y8;         \
	VPSHUFB  Y8, Y14, Y9;         \
	VPSHUFB  Y8, Y15, Y8;         \
	VPOR     Y9, low, low;        \
	VPOR     Y8, high, high

// BITS counts the bits of each byte, given bitCount in Y9 and 0x0f in Y10.
#define BITS(y) \
	VPSRLW  $4, y, Y8;   \
	VPAND   Y10, y, y;   \
	VPAND   Y10, Y8, Y8; \
	VPSHUFB y, Y9, y;    \
	VPSHUFB Y8, Y9, Y8;  \
	VPADDB  Y8, y, y

#define ADD_MARKS(offset, low, high) \
	BITS(low);                    \
	BITS(high);                   \
	VPADDB  high, low, low;       \
	VPADDB  offset(DI), low, low; \
	VMOVDQU low, offset(DI);      \
	VPMAXUB low, Y11, Y11

// func countVarietyAVX2(variety []uint8, cells []answer, stride int, rows []member, answers int) uint8
// Each pass down a block of columns marks sixteen answers, from Y12 up.
TEXT ·countVarietyAVX2(SB), NOSPLIT, $0-89
	MOVQ           variety_base+0(FP), DI
	MOVQ           variety_len+8(FP), CX
	MOVQ           cells_base+24(FP), SI
	MOVQ           stride+48(FP), R8
	MOVQ           rows_base+56(FP), R9
	MOVQ           rows_len+64(FP), R10
	MOVQ           answers+80(FP), R11
	VBROADCASTI128 lowBit<>(SB), Y14
	VBROADCASTI128 highBit<>(SB), Y15
	SPLAT(0x70, X13, Y13)
	SPLAT(0x0f, X10, Y10)
	VPXOR          Y11, Y11, Y11

block:
	VPXOR   Y12, Y12, Y12
	VMOVDQU Y12, (DI)
	VMOVDQU Y12, 32(DI)
	VMOVDQU Y12, 64(DI)
	VMOVDQU Y12, 96(DI)
	XORQ    DX, DX

pass:
	VMOVQ        DX, X12
	VPBROADCASTB X12, Y12
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	VPXOR        Y4, Y4, Y4
	VPXOR        Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	VPXOR        Y7, Y7, Y7
	XORQ         BX, BX

row:
	MOVWQZX (R9)(BX*2), AX
	IMULQ   R8, AX
	ADDQ    SI, AX

	// There are too many rows for the processor to follow on its own.
	PREFETCHT0 128(AX)
	PREFETCHT0 192(AX)

	MARK(0, Y0, Y4)
	MARK(32, Y1, Y5)
	MARK(64, Y2, Y6)
	MARK(96, Y3, Y7)
	INCQ    BX
	CMPQ    BX, R10
	JB      row

	VBROADCASTI128 bitCount<>(SB), Y9
	ADD_MARKS(0, Y0, Y4)
	ADD_MARKS(32, Y1, Y5)
	ADD_MARKS(64, Y2, Y6)
	ADD_MARKS(96, Y3, Y7)
	ADDQ           $16, DX
	CMPQ           DX, R11
	JB             pass

	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $128, CX
	JG   block

	// The highest of 32 bytes.
	VEXTRACTI128 $1, Y11, X0
	VPMAXUB      X11, X0, X0
	VPSRLDQ      $8, X0, X1
	VPMAXUB      X1, X0, X0
	VPSRLDQ      $4, X0, X1
	VPMAXUB      X1, X0, X0
	VPSRLDQ      $2, X0, X1
	VPMAXUB      X1, X0, X0
	VPSRLDQ      $1, X0, X1
	VPMAXUB      X1, X0, X0
	VMOVD        X0, AX
	MOVB         AX, ret+88(FP)
	VZEROUPPER
	RET
