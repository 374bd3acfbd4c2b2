/* What the parts of the driver share. */
#ifndef GUESSWORK_DRIVER_H
#define GUESSWORK_DRIVER_H

#include "probes.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GUESSWORK_LONGEST = 256 };

/* recorder.c */
void guesswork_start_recording(long long most_steps, int watch);
void guesswork_look(int index);
/* The keys "line", "used", "looks" and "steps" of a report. */
void guesswork_print_record(void);
void guesswork_print_text(const char* text);

/* memory.c */
void guesswork_start_case(const int* values, int length);
/* Of the item that is stored there, or -1. */
int guesswork_index_at(const void* address);
int guesswork_value(int index);
/* Memory with a margin on both sides, in which a read outside a list is noticed. */
void* guesswork_allocate(size_t size);
void guesswork_release(void* block);

/* library.c */
void guesswork_seed(unsigned seed);

/* streams.cpp, if it is linked */
void guesswork_follow_stdin(void);

#ifdef __cplusplus
}
#endif

#endif
