#include "ui/window/top_bar.h"

#include "ui/controls/session_panel.h"

namespace knightline::ui {
namespace {

class TopBar : public SessionPanel {
public:
    TopBar(Session& session, const Commands& commands, QMenu* boardMenu)
        : SessionPanel(session, Follows::Model), start_(commands["knight"]) {
        size_->setObjectName("boardMenu");
        size_->setAccessibleName(Tr::tr("Board size, walls, terrain and piece"));
        size_->setToolTip(size_->accessibleName());
        size_->setIcon(icon("board"));
        size_->setIconSize({scaled(20), scaled(20)});
        size_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        size_->setFocusPolicy(Qt::TabFocus);
        // Not setMenu(), with which the button runs a nested event loop.
        connect(size_, &QToolButton::clicked, boardMenu,
                [this, boardMenu] { boardMenu->popup(size_->mapToGlobal(size_->rect().bottomLeft())); });

        const auto labelled = [&](const char* name) {
            return labelled_.emplace_back(toolButton(commands[name], Qt::ToolButtonTextBesideIcon));
        };
        const auto named = [&](const char* name) {
            return named_ = toolButton(commands[name], Qt::ToolButtonTextBesideIcon);
        };
        const auto dispensable = [&](const char* name) {
            return dispensable_.emplace_back(toolButton(commands[name]));
        };
        QList<QAction*> modes;
        for (const Subject& subject : subjects())
            modes << commands[commandFor(subject)];
        setLayout(row({buttonStrip(modes, "switch"), Item::space(), labelled("knight"), labelled("target"),
                       labelled("pawn"), labelled("wall"), labelled("terrain"), labelled("erase"), Item::space(), size_,
                       dispensable("random"), dispensable("clear"), dispensable("undo"), dispensable("redo"),
                       Item::space(), named("check"), labelled("present")},
                      3));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

private:
    void refresh() override {
        size_->setText(
            QStringLiteral("%1×%2 ▾").arg(model().scenario().board.width()).arg(model().scenario().board.height()));
        const bool hasKnight = !model().isPath() || model().scenario().board.piece().isKnight();
        if (const QString text = hasKnight ? Tr::tr("Knight") : Tr::tr("Start"); text != start_->text()) {
            start_->setText(text);
            start_->setIcon(icon(hasKnight ? "knight" : "start"));
        }
    }

    /// The tools drop their names, and then some buttons go, before anything is clipped.
    void resizeEvent(QResizeEvent* /*event*/) override {
        for (QToolButton* button : labelled_)
            button->setToolButtonStyle(width() >= scaled(1230) ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        named_->setToolButtonStyle(width() >= scaled(900) ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        size_->setToolButtonStyle(width() >= scaled(720) ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        for (QToolButton* button : dispensable_)
            button->setVisible(width() >= scaled(button->objectName() == "undo" ? 680 : 820));
    }

    QAction* start_;
    QToolButton* named_ = nullptr; ///< It keeps its name for longest, as its icon says least.
    QToolButton* size_ = new QToolButton;
    std::vector<QToolButton*> labelled_;
    std::vector<QToolButton*> dispensable_;
};

} // namespace

QWidget* makeTopBar(Session& session, const Commands& commands, QMenu* boardMenu) {
    return new TopBar(session, commands, boardMenu);
}

} // namespace knightline::ui
