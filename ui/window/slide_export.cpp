#include "ui/window/slide_export.h"

#include "ui/platform/files.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"
#include "ui/window/screen.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

constexpr QSize kSlideSize(1280, 720);

void exportLesson(QWidget* window, Session& session, const Lesson& lesson, const QString& path, SlidePages pages) {
    auto* dialog = transient<QDialog>(window, Tr::tr("Export"));
    auto* bar = new QProgressBar;
    bar->setRange(0, static_cast<int>(lesson.slides.size()));
    dialog->setLayout(row({{bar, 1}, pushButton("cancelSlides", Tr::tr("Cancel"), [dialog] { dialog->reject(); })}));
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    auto* work = new SlideExport(lesson, path, kSlideSize, pages, dialog);
    QObject::connect(work, &SlideExport::progressed, bar, &QProgressBar::setValue, Qt::QueuedConnection);
    QObject::connect(work, &SlideExport::finished, dialog, [dialog, &session, path](const QStringList& crowded) {
        dialog->accept();
        const QString news = wroteText(path);
        crowded.isEmpty()
            ? session.announce(news, About::Exporting)
            : session.warn(news + ' ' + Tr::tr("These slides do not fit their pages: %1.").arg(crowded.join(", ")),
                           About::Exporting);
    });
    QObject::connect(work, &SlideExport::failed, dialog, [dialog, &session](const std::exception_ptr& error) {
        dialog->reject();
        session.fail(describe(error), About::Exporting);
    });
    dialog->open();
}

} // namespace

SlideExport::SlideExport(Lesson lesson, QString path, QSize size, SlidePages pages, QObject* parent)
    : QObject(parent), lesson_(std::move(lesson)), path_(std::move(path)), size_(size), pages_(pages), sheet_(size) {
    buffer_.open(QIODevice::WriteOnly);
    setUpPdf(pdf_, size);
    pdf_.setTitle(lesson_.worded(lesson_.title));
    painter_.begin(&pdf_);
    painter_.setRenderHint(QPainter::LosslessImageRendering);
    beginSlide();
}

void SlideExport::beginSlide() {
    using Moment = SlideSheet::Moment;
    sheet_.prepare(lesson_, done_,
                   pages_ == SlidePages::Last     ? Moment::Last
                   : pages_ == SlidePages::Clicks ? Moment::First
                                                  : Moment::FirstWithAllWords,
                   [this] { addPage(); });
}

void SlideExport::addPage() {
    if (std::exchange(hasPage_, true))
        pdf_.newPage();
    sheet_.paintInto(painter_, {{0, 0}, size_});
    if (const QString number = QString::number(done_ + 1); !sheet_.slideFits() && !crowded_.contains(number))
        crowded_ << number;
    if (pages_ == SlidePages::Clicks && sheet_.prepareNextClick([this] { addPage(); }))
        return;
    Q_EMIT progressed(++done_);
    if (done_ < std::ssize(lesson_.slides))
        return beginSlide();
    painter_.end();
    try {
        writeAtomically(path_, buffer_.buffer().toStdString());
    } catch (const Failure&) {
        return Q_EMIT failed(std::current_exception());
    }
    Q_EMIT finished(crowded_);
}

void exportWithPanel(SlideSheet& sheet, const Picture& picture, const QString& path,
                     const std::function<void(std::exception_ptr)>& done) {
    const Slide slide{.setup = *picture.model.setup,
                      .view = picture.model.view,
                      .step = picture.step,
                      .until = picture.step,
                      .zoom = picture.squares};
    sheet.prepare({.slides = {slide}}, 0, SlideSheet::Moment::First, [&sheet, path, size = picture.size, done] {
        std::exception_ptr error;
        try {
            writeStill(path, size, [&](QPainter& painter) { sheet.paintInto(painter, {{0, 0}, size}); }, {});
        } catch (const std::exception&) {
            error = std::current_exception();
        }
        done(error);
    });
    if (picture.model.isSolved()) // However large it is, the user has agreed to that.
        sheet.solveAnyway();
}

void paintSlideOnShow(const Classroom& classroom, QSize size, const std::function<void(const Painting&)>& use) {
    auto* sheet = new SlideSheet(size);
    QObject::connect(&classroom, &QObject::destroyed, sheet, [sheet] { delete sheet; });
    const auto moment =
        classroom.session().view().hideAnswers ? SlideSheet::Moment::FirstWithAllWords : SlideSheet::Moment::Last;
    sheet->prepare(*classroom.lesson(), classroom.slideIndex(), moment, [sheet, size, use] {
        use([sheet, size](QPainter& painter) { sheet->paintInto(painter, {{0, 0}, size}); });
        sheet->deleteLater();
    });
}

void addSlideExportCommands(Commands& commands, QMenu* exports, Classroom& classroom, Files& files) {
    Session& session = classroom.session();
    QWidget* window = exports->parentWidget()->parentWidget()->window();
    commands
        .add(nullptr, "exportPanel", Tr::tr("This step with its panel…"),
             [&session, &files] {
                 const Picture picture{session.model(), session.playback().step(), kSlideSize * 1.5, theme().name,
                                       session.zoomedSquares()};
                 files.askForExportName(
                     Tr::tr("Export"), "step", stillFilters(), [&session, picture](const QString& path) {
                         auto* sheet = new SlideSheet(picture.size);
                         QObject::connect(&session, &QObject::destroyed, sheet, [sheet] { delete sheet; });
                         exportWithPanel(*sheet, picture, path,
                                         [sheet, &session, path](const std::exception_ptr& error) {
                                             sheet->deleteLater();
                                             error ? session.fail(describe(error), About::Exporting)
                                                   : session.announce(wroteText(path), About::Exporting);
                                         });
                     });
             })
        .enabledIf([&classroom, &session] { return notFollowing(session)() && !showsWordsAlone(classroom); });
    exports->insertAction(commands["exportBoard"], commands["exportPanel"]);
    for (const auto& [name, title, pages] :
         {std::tuple{"exportSlides", Tr::tr("This lesson as PDF slides…"), SlidePages::Last},
          {"exportClicks", Tr::tr("This lesson, a page for each click…"), SlidePages::Clicks},
          {"exportHandout", Tr::tr("This lesson as a handout, without answers…"), SlidePages::Handout}})
        commands
            .add(exports, name, title,
                 [window, &classroom, &files, chosen = pages] {
                     files.askForExportName(
                         Tr::tr("Export"), chosen == SlidePages::Handout ? "handout.pdf" : "slides.pdf",
                         {Tr::tr("PDF document (*.pdf)")},
                         [window, &session = classroom.session(), lesson = *classroom.lesson(),
                          chosen](const QString& path) { exportLesson(window, session, lesson, path, chosen); });
                 })
            .enabledIf([&classroom] { return classroom.lesson() != nullptr; });
}

} // namespace knightline::ui
