/* A position, in any form that rd-board-text.h reads. */

#include "formats/rd-board-text.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

static gboolean
read_position (RdSource *source, RdContents *contents, GError **error)
{
  RdBoard board;

  /* Tabs at either end are a spreadsheet's blank cells. */
  return rd_source_check_short (source, error) &&
         rd_board_parse_text (*rd_source_get_rest (source) == '{' ? rd_source_get_rest (source)
                                                                  : source->text->str,
                              &board, error) &&
         rd_contents_add_position (contents, &board, 0,
                                   rd_contents_get_variant (contents, RD_VARIANT_CLASSIC), error);
}

const RdFormat rd_format_position_text = { "position", rd_text_resembles_board, read_position };
