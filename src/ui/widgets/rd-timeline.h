#pragma once

#include "ui/widgets/rd-game-box.h"
#include "ui/widgets/rd-mark.h"

G_BEGIN_DECLS

/* A slider over the current line, with a tick under each first big tile and a dot over each fork. */
#define RD_TYPE_TIMELINE (rd_timeline_get_type ())
G_DECLARE_FINAL_TYPE (RdTimeline, rd_timeline, RD, TIMELINE, RdGameBox)

/* RdMarks to draw above the slider, where a click goes to the nearest. It keeps a reference to the array. */
void rd_timeline_set_marks (RdTimeline *self, GArray *marks);

G_END_DECLS
