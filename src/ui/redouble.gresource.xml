<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/redouble/Redouble">
    <file>style.css</file>
    <file>high-contrast.css</file>
    <file>window.css</file>
    <file>rd-game-chooser.ui</file>
    <file>rd-window.ui</file>
    <file>play/play.css</file>
    <file>play/rd-assist-question.ui</file>
    <file>play/rd-branches-popover.ui</file>
    <file>play/rd-game-over.ui</file>
    <file>play/rd-play-controls.ui</file>
    <file>play/rd-play-page.ui</file>
    <file>play/rd-scoreboard.ui</file>
    <file>play/rd-standing-popover.ui</file>
    <file>board/board.css</file>
    <file>coach/coach.css</file>
    <file>coach/rd-autoplay.ui</file>
    <file>coach/rd-coach-bar.ui</file>
    <file>coach/rd-moment-view.ui</file>
    <file>coach/rd-review-report.ui</file>
    <file>coach/rd-review-sheet.ui</file>
    <file>exchange/exchange.css</file>
    <file>exchange/rd-import-bar.ui</file>
    <file>editor/editor.css</file>
    <file>editor/rd-editor.ui</file>
    <file>help/help.css</file>
    <file>help/rd-how-to-play.ui</file>
    <file>preferences/rd-preferences.ui</file>
    <file>rd-sheet.ui</file>
    <file>cards/cards.css</file>
    <file>cards/rd-card-list.ui</file>
    <file>games/games.css</file>
    <file>games/rd-game-card.ui</file>
    <file>games/rd-games-page.ui</file>
    <file>games/rd-rename-dialog.ui</file>
    <file>scores/scores.css</file>
    <file>scores/rd-overview.ui</file>
    <file>scores/rd-rules-button.ui</file>
    <file>scores/rd-score-card.ui</file>
    <file>scores/rd-score-chart.ui</file>
    <file>scores/rd-scores-page.ui</file>
  </gresource>
  <gresource prefix="/app/redouble/Redouble/icons/scalable/apps">
    <file alias="app.redouble.Redouble.svg">icons/app.redouble.Redouble.svg</file>
    <file alias="app.redouble.Redouble-symbolic.svg">icons/app.redouble.Redouble-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/redouble/Redouble/icons/scalable/actions">
    <file alias="rd-arrow-symbolic.svg">icons/rd-arrow-symbolic.svg</file>
    <file alias="rd-games-symbolic.svg">icons/rd-games-symbolic.svg</file>
    <file alias="rd-play-symbolic.svg">icons/rd-play-symbolic.svg</file>
    <file alias="rd-scores-symbolic.svg">icons/rd-scores-symbolic.svg</file>
    <file alias="rd-speed-symbolic.svg">icons/rd-speed-symbolic.svg</file>
    <file alias="rd-branches-symbolic.svg">icons/rd-branches-symbolic.svg</file>
  </gresource>
  <!-- From build-aux/render-icons, which says why. -->
  <gresource prefix="/app/redouble/Redouble/icons/16x16/actions">
    <file alias="rd-arrow-symbolic.symbolic.png">icons/rendered/rd-arrow-symbolic.symbolic.png</file>
    <file alias="rd-branches-symbolic.symbolic.png">icons/rendered/rd-branches-symbolic.symbolic.png</file>
    <file alias="rd-games-symbolic.symbolic.png">icons/rendered/rd-games-symbolic.symbolic.png</file>
    <file alias="rd-play-symbolic.symbolic.png">icons/rendered/rd-play-symbolic.symbolic.png</file>
    <file alias="rd-scores-symbolic.symbolic.png">icons/rendered/rd-scores-symbolic.symbolic.png</file>
    <file alias="rd-speed-symbolic.symbolic.png">icons/rendered/rd-speed-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/app/redouble/Redouble/icons/64x64/apps">
    <file alias="rd-window.png">icons/rendered/rd-window.png</file>
  </gresource>
</gresources>
