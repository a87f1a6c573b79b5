#pragma once

#include "ui/files/backup.h"
#include "ui/files/work_part.h"

#include <QByteArrayList>
#include <QWidget>

namespace knightline::ui {

/// All the work that the window holds. It has one backup, one question before any of it is dropped, and one Save.
class UnsavedWork : public QObject {
    Q_OBJECT

public:
    /// `folder` gets the backup.
    UnsavedWork(QWidget& window, Session& session, const QString& folder);

    /// Parts are restored in the order in which they are added. The first is what Save writes by default.
    void add(WorkPart part) { parts_.push_back(std::move(part)); }
    /// Each part's owner calls this after a change.
    void noteChange() { backup_.updateSoon(); }

    bool exists() const { return !unsavedAmong({}).empty(); }
    /// Calls `then` once the parts with these keys, or with none all parts, are saved or given up. After Cancel it
    /// never does.
    void whenSafeToDiscard(const QByteArrayList& keys, const std::function<void()>& then);
    void saveWhatHasTheKeyboard(bool asksForName);

    /// For a page that may be closed or reloaded next. False if work could be lost.
    bool keepEverythingNow();
    void removeBackup() { backup_.remove(); }

    /// Whether this very page has left a backup, before it was reloaded.
    bool wasReloaded() const { return backup_.hasOneFromBeforeReload(); }
    /// Restores what a reload interrupted, or offers what a crash or a closed page left. Unless it `mayAsk`, it only
    /// says that there is some.
    void lookForEarlierWork(bool mayAsk);
    bool hasEarlierWork() const { return earlier_.has_value(); }
    void askAboutEarlierWork();

Q_SIGNALS:
    void earlierWorkChanged();

private:
    struct EarlierWork {
        struct Part {
            const WorkPart* part;
            WorkPart::Restorer restore;
            bool wasUnsaved;
        };
        std::vector<Part> parts;
        QStringList faults; ///< Of the parts that could not be read.
    };

    std::vector<const WorkPart*> unsavedAmong(const QByteArrayList& keys) const;
    void saveAll(const QByteArrayList& keys, const std::function<void()>& then);
    WorkPart::Writer writerOfBackup(bool evenIfSaved) const;
    EarlierWork readBackups(const QStringList& paths, const Progress& progress) const;
    void restoreEarlierWork(bool withPlaces);
    void dropEarlierWork();

    QWidget& window_;
    Session& session_;
    std::vector<WorkPart> parts_;
    Backup backup_;
    std::optional<EarlierWork> earlier_;
    Job readJob_;
};

} // namespace knightline::ui
