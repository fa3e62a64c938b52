/* Answers yes-or-no questions about many deals at once, without knowing what they mean.
 *
 * Python turns a filter or a question into a circuit of logic gates. A *wire* has one bit for each deal of a block, so
 * one gate does its step for a thousand deals in a few vector instructions. This is known as bit slicing.
 *
 * The first wires come from *inputs*: facts such as a player's cards or score, each worked out as a number for each
 * deal. Inputs are packed side by side into 64-bit words, and transposing a word's bits gives 64 wires.
 */
#pragma once

#include "score/sorted_table.h"

enum { WIRE_WORDS = 16, WIRE_DEALS = 64 * WIRE_WORDS };

/* Deal n is bit n / WIRE_WORDS of word n % WIRE_WORDS, which lets the words be transposed side by side in vectors. */
typedef uint64_t Wire[WIRE_WORDS];

/* A block of deals. A column is one of the cards that differ from deal to deal. */
typedef struct {
    int size;
    uint8_t ids[MASK_CARDS][WIRE_DEALS]; /* [column][deal], each a card's bit in a mask */
} Columns;

/* The cards of a player or of the board on some street: those that are known, and a run of columns. */
typedef struct {
    uint64_t known;
    int first, count;
} View;

typedef enum {
    CARDS_INPUT,    /* the mask of `hole` */
    SCORE_INPUT,    /* the score of `hole` with `board` */
    BEST_TWO_INPUT, /* in Omaha, that score above two 4-bit ranks: those of the hole cards that play best as ranks */
    NUTS_INPUT,     /* the best score that any two cards make with `board` */
    MEMBER_INPUT,   /* 1 if `hole` is one of the hands in `set`, whichever cards its jokers might be */
} InputKind;

typedef struct {
    InputKind kind;
    int word, shift; /* where its bits go */
    View hole, board;
    const Pot *pot;
    const uint8_t *set; /* a bitset of hands of the size of `hole`, by colex index */
    size_t set_bytes;
    uint16_t *nuts;            /* see nuts.h */
    const SortedTable *sorted; /* for a score that can be worked out in vectors, and otherwise NULL */
} Input;

typedef enum { AND_GATE, OR_GATE, XOR_GATE, AND_NOT_GATE } GateKind;

typedef struct {
    uint32_t kind, left, right, out;
} Gate;

enum { FIRST_INPUT_WIRE = 2 }; /* wire 0 is all zeros, and wire 1 all ones */

/* It never changes, so threads can share it. */
typedef struct {
    const Rules *rules;
    int columns, input_count, word_count;
    size_t wire_count, gate_count, output_count;
    Input *inputs;
    const Gate *gates;
    const uint32_t *outputs; /* the numbers of their wires */
} Circuit;

/* The memory in which one thread runs a circuit. */
typedef struct {
    const Circuit *circuit;
    Columns deals;
    const Input *laid;               /* the last input whose board was laid out, or NULL */
    uint64_t board_keys[WIRE_DEALS]; /* for scores that take one look-up */
    Board boards[WIRE_DEALS];        /* for the others */
    Wire in_use; /* the deals that the block holds */
    Wire *wires;
} Workspace;

Workspace *open_workspace(const Circuit *circuit); /* NULL if memory ran out */
void close_workspace(Workspace *space);

/* Works out every wire for the deals in `space`. */
void run_circuit(Workspace *space);

/* The second half of that: it transposes the inputs and runs the gates. */
void run_logic(const Circuit *circuit, Wire *wires);

/* Adds an input's bits to each deal's word. See inputs.c. */
void read_input(Workspace *space, const Input *input, uint64_t *words);

/* One word of an output, without the bits of deals that the block does not hold. */
INLINE uint64_t output_word(const Workspace *space, size_t output, int word) {
    return space->wires[space->circuit->outputs[output]][word] & space->in_use[word];
}

INLINE bool output_of(const Workspace *space, size_t output, int deal) {
    return output_word(space, output, deal % WIRE_WORDS) >> deal / WIRE_WORDS & 1;
}
