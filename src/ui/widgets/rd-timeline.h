#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A slider over the current line, with a tick under each first big tile and a dot over each fork. */
#define RD_TYPE_TIMELINE (rd_timeline_get_type ())
G_DECLARE_FINAL_TYPE (RdTimeline, rd_timeline, RD, TIMELINE, RdGameBox)

G_END_DECLS
