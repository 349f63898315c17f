#pragma once

#include "ui/pages/play/rd-player.h"

G_BEGIN_DECLS

/* A slider over the current line, with a tick under each first big tile and a dot over each fork. */
#define RD_TYPE_TIMELINE (rd_timeline_get_type ())
G_DECLARE_FINAL_TYPE (RdTimeline, rd_timeline, RD, TIMELINE, AdwBin)

void rd_timeline_set_player (RdTimeline *self, RdPlayer *player);

G_END_DECLS
