#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Bytes into text. GLib converts, and these only tell it from what. */

/* A stream that gives UTF-16 as UTF-8, and any other bytes as they are. It leaves @stream open. */
GInputStream *rd_charset_open (GInputStream *stream, GCancellable *cancellable);

/* Takes @bytes from that stream, and returns them in UTF-8. Unless they are that already, they are in
 * @charset, or in Windows-1252 if that is NULL. On a G_IO_ERROR, it returns those before the fault. */
GString *rd_charset_convert (GString *bytes, const char *charset, GError **error);

G_END_DECLS
