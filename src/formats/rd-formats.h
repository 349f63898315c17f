#pragma once

#include "formats/rd-contents.h"

G_BEGIN_DECLS

/* Detects the format of @stream, then reads and checks all of it. It blocks, and suits any thread.
 * Errors are in the RD_ERROR domain, and do not name the file. */
RdContents *rd_contents_read (GInputStream *stream, const RdReadOptions *options, GError **error);

G_END_DECLS
