#include "lianliankan/head_start.h"

#include <QtCore/QMutex>
#include <QtCore/QSettings>
#include <QtCore/QStandardPaths>
#include <QtCore/QThreadPool>
#include <QtCore/QTimer>
#include <QtGui/QFontInfo>
#include <QtGui/QGuiApplication>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>

#include "lianliankan/art.h"

namespace {

constexpr int mostPictures = 128;
constexpr int longestSide = 512;

// Art goes by "WIDTH HEIGHT ID". Only these names are kept between starts, so nothing can go stale.
struct Ahead {
    QStringList asked;
    QHash<QString, QImage> drawn;
};

QMutex mutex;
std::optional<Ahead> ahead;

QSettings cache()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    return QSettings(folder + "/first-art.ini", QSettings::IniFormat);
}

bool isWorthDrawingAhead(const QString& id, QSize size)
{
    const bool isBuiltIn = (id.startsWith("icon/") || id.startsWith("tile/")) && !id.contains("own:");
    return isBuiltIn && !size.isEmpty() && qMax(size.width(), size.height()) <= longestSide;
}

void drawAhead(const QString& name)
{
    const QString id = name.section(' ', 2);
    const QSize size(name.section(' ', 0, 0).toInt(), name.section(' ', 1, 1).toInt());
    QMutexLocker lock(&mutex);
    if (!ahead || ahead->asked.contains(name) || !isWorthDrawingAhead(id, size))
        return;
    lock.unlock();
    const QImage image = drawArt(id, size);
    lock.relock();
    if (ahead)
        ahead->drawn.insert(name, image);
}

void endHeadStart()
{
    QMutexLocker lock(&mutex);
    const QStringList asked = std::exchange(ahead, std::nullopt)->asked.mid(0, mostPictures);
    QThreadPool::globalInstance()->start([asked] {
        if (QSettings file = cache(); file.value(QCoreApplication::applicationVersion()).toStringList() != asked) {
            file.clear();
            file.setValue(QCoreApplication::applicationVersion(), asked);
        }
    });
}

} // namespace

void beginHeadStart()
{
    ahead.emplace();
    QThreadPool::globalInstance()->start([] {
        QFontInfo(QGuiApplication::font()).family();
        for (const QString& name : cache().value(QCoreApplication::applicationVersion()).toStringList().mid(0, mostPictures))
            drawAhead(name);
    });
    // Qt itself would wait only after its fonts have gone.
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
    QTimer::singleShot(1000, qApp, endHeadStart);
}

QImage takeArtDrawnAhead(const QString& id, QSize size)
{
    QMutexLocker lock(&mutex);
    if (!ahead || !isWorthDrawingAhead(id, size))
        return {};
    ahead->asked.append(QString::number(size.width()) + ' ' + QString::number(size.height()) + ' ' + id);
    return ahead->drawn.take(ahead->asked.last());
}

void compileAhead(QQmlEngine& engine, const QString& window, const QString& page)
{
    new QQmlComponent(&engine, QUrl(window), &engine);
    new QQmlComponent(&engine, QUrl(page), QQmlComponent::Asynchronous, &engine);
}
