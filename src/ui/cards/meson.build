ui_sources += files('rd-card-list.c', 'rd-card-slot.c', 'rd-card.c', 'rd-stat-card.c', 'rd-trash.c')
