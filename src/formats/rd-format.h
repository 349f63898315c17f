#pragma once

#include "formats/rd-source.h"

G_BEGIN_DECLS

/* What each format's file gives to rd-formats.c. */
typedef struct
{
  const char *nick;
  /* @head is the start of the text, from its first visible character. A damaged file of this format
   * should still match, so that its reader can say what is wrong. */
  gboolean (*matches) (const char *head);
  /* @source stands at that first visible character. */
  gboolean (*read) (RdSource *source, RdContents *contents, GError **error);
  const char *charset;       /* of a file that is not in Unicode, unless that is Windows-1252 */
  gboolean is_read_by_lines; /* so that it may be of any size */
} RdFormat;

extern const RdFormat rd_format_game_file;
extern const RdFormat rd_format_web_state;
extern const RdFormat rd_format_android;
extern const RdFormat rd_format_verse;
extern const RdFormat rd_format_verse_older;
extern const RdFormat rd_format_verse_bare; /* the older one without its prefix */
extern const RdFormat rd_format_gnome_scores;
extern const RdFormat rd_format_gnome_save;
extern const RdFormat rd_format_position_text;

G_END_DECLS
