#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A bar that stays for as long as it has a text, and announces it. */
#define RD_TYPE_NOTICE (rd_notice_get_type ())
G_DECLARE_FINAL_TYPE (RdNotice, rd_notice, RD, NOTICE, AdwBin)

/* Plain text, or NULL to take the notice away. */
void rd_notice_set_text (RdNotice *self, const char *text);

G_END_DECLS
