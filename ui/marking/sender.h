// Whose files these are, as far as their names tell.
#pragma once

#include <QString>

namespace knightline::ui {

struct Sender {
    QString key{}; ///< The same for the same student in another download.
    QString name{};
    QString number{};
    QString siteId{};       ///< Moodle's or Canvas's.
    QString feedbackName{}; ///< Under which that site takes a file back.
    bool isLate = false;

    /// For one who has the other's key. One number with two names is two students, and this one then gets another key.
    void keepApartFrom(const Sender& other);
    bool isKeptApart() const { return key.count(' ') > 1; }
};

/// Of a file or a folder of one student.
Sender senderNamed(const QString& name);
/// The same for "Li Na", "Na, Li" and Canvas's "lina".
QString nameKeyOf(const QString& name);
/// A file's name without what the site has put in front.
QString ownNameOf(const QString& name);
bool isMoodlesName(const QString& name);
bool isChineseName(const QString& name);

} // namespace knightline::ui
