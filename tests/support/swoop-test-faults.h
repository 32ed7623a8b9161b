/* Ways to make writing fail, which work for root too. */
#pragma once

#include <glib.h>

/* While on, this thread and those that it starts cannot override a file's permissions. */
void swoop_test_heed_permissions (gboolean heed);

/* From now on, the kernel answers this process's system call @number, on any descriptor but the standard
 * three, with "No space left on device". */
void swoop_test_fill_disk (long number);

/* From now on, this process is killed outright once a file that it writes has reached @size bytes. */
void swoop_test_die_at_size (gsize size);
