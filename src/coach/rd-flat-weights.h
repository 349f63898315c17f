#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A file of weights that are used where they lie: a multiple of 8 bytes, and then their checksum. */

/* Maps the @size bytes of weights, or fails with RD_ERROR_DAMAGED. */
GBytes *rd_flat_weights_load (const char *path, gsize size, GError **error);
gboolean rd_flat_weights_save (const char *path, const void *weights, gsize size, GError **error);

G_END_DECLS
