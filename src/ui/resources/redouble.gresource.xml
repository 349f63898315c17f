<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/redouble/Redouble">
    <file>style.css</file>
    <file>high-contrast.css</file>
    <file>app/rd-game-chooser.ui</file>
    <file>app/rd-window.ui</file>
    <file>app/window.css</file>
    <file>dialogs/daily/daily.css</file>
    <file>dialogs/daily/rd-calendar.ui</file>
    <file>dialogs/daily/rd-daily-sheet.ui</file>
    <file>dialogs/editor/editor.css</file>
    <file>dialogs/editor/rd-editor.ui</file>
    <file>dialogs/exchange/exchange.css</file>
    <file>dialogs/exchange/rd-import-bar.ui</file>
    <file>dialogs/help/help.css</file>
    <file>dialogs/help/rd-how-to-play.ui</file>
    <file>dialogs/rename/rd-rename-dialog.ui</file>
    <file>dialogs/preferences/rd-preferences.ui</file>
    <file>pages/games/games.css</file>
    <file>pages/games/rd-game-card.ui</file>
    <file>pages/games/rd-games-page.ui</file>
    <file>pages/games/rd-selection-bar.ui</file>
    <file>pages/play/modes/modes.css</file>
    <file>pages/play/modes/rd-splits-view.ui</file>
    <file>pages/play/modes/rd-mode-bar.ui</file>
    <file>pages/play/modes/rd-sprint-cards.ui</file>
    <file>pages/play/play.css</file>
    <file>pages/play/rd-question-dialog.ui</file>
    <file>pages/play/rd-autoplay.ui</file>
    <file>pages/play/rd-banner.ui</file>
    <file>pages/play/branches/rd-branch-card.ui</file>
    <file>pages/play/branches/rd-branches.ui</file>
    <file>pages/play/branches/rd-comparison.ui</file>
    <file>pages/play/rd-game-over.ui</file>
    <file>pages/play/rd-play-controls.ui</file>
    <file>pages/play/rd-play-page.ui</file>
    <file>pages/play/rd-scoreboard.ui</file>
    <file>pages/play/rd-standing-popover.ui</file>
    <file>pages/review/rd-move-card.ui</file>
    <file>pages/review/rd-review-summary.ui</file>
    <file>pages/review/rd-review-view.ui</file>
    <file>pages/review/review.css</file>
    <file>pages/scores/rd-overview.ui</file>
    <file>pages/scores/rd-rules-form.ui</file>
    <file>pages/scores/rd-score-card.ui</file>
    <file>pages/scores/rd-score-chart.ui</file>
    <file>pages/scores/rd-scores-page.ui</file>
    <file>pages/scores/scores.css</file>
    <file>pages/train/rd-endgame-list.ui</file>
    <file>pages/train/rd-endgame-screen.ui</file>
    <file>pages/train/rd-lesson-screen.ui</file>
    <file>pages/train/rd-progress-view.ui</file>
    <file>pages/train/rd-round-screen.ui</file>
    <file>pages/train/rd-train-overview.ui</file>
    <file>pages/train/rd-train-page.ui</file>
    <file>pages/train/rd-train-screen.ui</file>
    <file>pages/train/rd-trend-card.ui</file>
    <file>pages/train/train.css</file>
    <file>util/rd-sheet.ui</file>
    <file>widgets/board/board.css</file>
    <file>widgets/cards/cards.css</file>
    <file>widgets/cards/rd-card-list.ui</file>
    <file>widgets/coach/coach.css</file>
    <file>widgets/coach/rd-coach-bar.ui</file>
    <file>widgets/coach/rd-reason-view.ui</file>
  </gresource>
  <!-- The icons are where GTK looks from the start: see rd_application_startup. -->
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file alias="app.redouble.Redouble.svg">icons/app.redouble.Redouble.svg</file>
    <file alias="app.redouble.Redouble-symbolic.svg">icons/app.redouble.Redouble-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="rd-games-symbolic.svg">icons/rd-games-symbolic.svg</file>
    <file alias="rd-play-symbolic.svg">icons/rd-play-symbolic.svg</file>
    <file alias="rd-scores-symbolic.svg">icons/rd-scores-symbolic.svg</file>
    <file alias="rd-speed-symbolic.svg">icons/rd-speed-symbolic.svg</file>
    <file alias="rd-train-symbolic.svg">icons/rd-train-symbolic.svg</file>
    <file alias="rd-branches-symbolic.svg">icons/rd-branches-symbolic.svg</file>
  </gresource>
  <!-- From build-aux/render-icons, which says why. -->
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file alias="rd-branches-symbolic.symbolic.png">icons/rendered/rd-branches-symbolic.symbolic.png</file>
    <file alias="rd-games-symbolic.symbolic.png">icons/rendered/rd-games-symbolic.symbolic.png</file>
    <file alias="rd-play-symbolic.symbolic.png">icons/rendered/rd-play-symbolic.symbolic.png</file>
    <file alias="rd-scores-symbolic.symbolic.png">icons/rendered/rd-scores-symbolic.symbolic.png</file>
    <file alias="rd-speed-symbolic.symbolic.png">icons/rendered/rd-speed-symbolic.symbolic.png</file>
    <file alias="rd-train-symbolic.symbolic.png">icons/rendered/rd-train-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/64x64/apps">
    <file alias="rd-window.png">icons/rendered/rd-window.png</file>
  </gresource>
</gresources>
