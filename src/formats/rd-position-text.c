/* A position, in any form that rd-board-text.h reads. */

#include "config.h"

#include "formats/rd-board-text.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

static gboolean
read_position (RdSource *source, RdContents *contents, GError **error)
{
  g_autofree char *text = NULL;
  RdBoard board;

  /* Tabs at either end are a spreadsheet's blank cells. */
  if (rd_source_peek (source) != '{')
    rd_source_rewind (source);

  text = rd_source_read_short_text (source, error);
  return text != NULL && rd_board_parse_text (text, &board, error) &&
         rd_contents_add_position (contents, &board, 0,
                                   rd_contents_get_variant (contents, RD_VARIANT_CLASSIC), error);
}

const RdFormat rd_format_position_text = { "position", RD_SIZE_LIMIT_WHOLE, rd_text_resembles_board,
                                           read_position };
