#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Zeroed memory for a large table that is read at random. Free it with g_aligned_free(). */
gpointer rd_table_alloc0 (gsize size);

G_END_DECLS
