#include "ui/controls/notice.h"

#include "ui/platform/speech.h"
#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

Notice::Notice(Session& session, QWidget* parent) : QFrame(parent), session_(session), text_(plainLabel({}, true)) {
    text_->setObjectName("notice");
    auto* close = new QAction(icon("close"), Tr::tr("Close"), this);
    connect(close, &QAction::triggered, &session, &Session::dismissMessage);
    connect(&session, &Session::messageChanged, this, &Notice::refresh);
    connect(&expiry_, &QTimer::timeout, close, &QAction::trigger);
    expiry_.setSingleShot(true);
    setLayout(row({{text_, 1}, toolButton(close)}));
    layout()->setContentsMargins(12, 4, 6, 4);
    refresh();
}

void Notice::refresh() {
    if (!session_.message()) {
        expiry_.stop();
        return hide();
    }
    using Kind = Message::Kind;
    const QString text = session_.message()->text;
    const Kind kind = session_.message()->kind;
    setProperty("role", kind == Kind::News || kind == Kind::Warning ? "notice" : "error");
    style()->polish(this);
    text_->setText(text);

    show();
    updateGeometry();
    kind >= Kind::Warning ? expiry_.stop() : expiry_.start(kind == Kind::News ? 4000 : 6000);
    if (parentWidget()->isVisible())
        speak(*parentWidget(), text);
}

} // namespace knightline::ui
