ui_sources += files('rd-exchange.c', 'rd-exporter.c', 'rd-file-chooser.c', 'rd-import-bar.c')
