// All return at once. Filters are written "PNG image (*.png)".
#pragma once

#include <QWidget>

namespace knightline::ui {

using FileChosen = std::function<void(const QString& path)>;

void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters, FileChosen chosen);

void askForFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                       std::function<void(const QStringList&)> chosen);
/// The page cannot, and never calls back.
void askForFolder(QWidget* parent, const QString& title, FileChosen chosen);
/// A name without an ending gets that of the chosen filter. The user has agreed to replace any file of that name.
void askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                       FileChosen chosen);

/// "png"
inline QString endingOfFilter(const QString& filter) {
    return filter.section("*.", 1).section(')', 0, 0);
}

} // namespace knightline::ui
