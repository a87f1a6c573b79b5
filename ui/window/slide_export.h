// Exports that are made of the window's own widgets, and so on its thread.
#pragma once

#include "core/support/names.h"
#include "ui/export/export.h"
#include "ui/files/files.h"
#include "ui/window/slide_sheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace knightline::ui {

enum class SlidePages {
    Last,    ///< Each slide at its end, with its answer.
    Clicks,  ///< A page for each click.
    Handout, ///< Each slide as it opens, with all its words and no answer.
};
inline constexpr Names<SlidePages, 3> kSlidePagesNames{
    {{SlidePages::Last, "last"}, {SlidePages::Clicks, "clicks"}, {SlidePages::Handout, "handout"}}};

/// Writes a lesson as a PDF, and goes back to the event loop between the pages. Deleting it cancels that.
class SlideExport : public QObject {
    Q_OBJECT

public:
    SlideExport(Lesson lesson, QString path, QSize size, SlidePages pages, QObject* parent = nullptr);

Q_SIGNALS:
    void progressed(int slidesDone);
    /// `crowded` has the numbers of the slides that do not fit.
    void finished(const QStringList& crowded);
    void failed(const std::exception_ptr& error);

private:
    void beginSlide();
    void addPage();

    Lesson lesson_;
    QString path_;
    QSize size_;
    SlidePages pages_;
    SlideSheet sheet_;
    QBuffer buffer_;
    QPdfWriter pdf_{&buffer_};
    QPainter painter_;
    QStringList crowded_;
    int done_ = 0;
    bool hasPage_ = false;
};

/// The picture's view as presenter mode shows it, with its panel, as PNG, SVG or PDF. `sheet` must outlive the call of
/// `done`.
void exportWithPanel(SlideSheet& sheet, const Picture& picture, const QString& path,
                     const std::function<void(std::exception_ptr)>& done);

/// Lays out the slide on show as it is now, and then gives its painting to `use`.
void paintSlideOnShow(const Classroom& classroom, QSize size, const std::function<void(const Painting&)>& use);

void addSlideExportCommands(Commands& commands, QMenu* exports, Classroom& classroom, Files& files);

} // namespace knightline::ui
