#pragma once

#include "ui/session/session.h"

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace knightline::ui {

/// Shows the session's message. Its parent places it.
class Notice : public QFrame {
public:
    Notice(Session& session, QWidget* parent);

private:
    void refresh();

    Session& session_;
    QLabel* text_;
    QTimer expiry_;
};

} // namespace knightline::ui
