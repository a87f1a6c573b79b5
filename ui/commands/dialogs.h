#pragma once

#include <QDialog>
#include <QMessageBox>
#include <QSpinBox>

namespace knightline::ui {

/// Opens a dialog of labelled fields over the window, and returns at once.
QDialog* askFor(QWidget* parent, const QString& title, const QList<std::pair<QString, QWidget*>>& fields,
                std::function<void()> accepted);
QSpinBox* numberField(const char* name, int lowest, int highest, int value);
QSpinBox* seedField(int value);

/// Asks a question in plain text, and returns at once.
QMessageBox* askWhether(QWidget* parent, const QString& question, QMessageBox::StandardButtons buttons,
                        std::function<void(QMessageBox::StandardButton)> answered);

/// Save, Discard or Cancel.
void askToSave(QWidget* parent, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard);

void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      std::function<void(const QString&)> chosen);
/// A name without an ending gets that of the chosen filter.
void askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                       std::function<void(const QString&)> chosen);

void showKeys(QWidget* parent, const QList<QAction*>& actions);

} // namespace knightline::ui
