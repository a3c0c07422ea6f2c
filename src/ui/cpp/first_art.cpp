#include "lianliankan/first_art.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QDataStream>
#include <QtCore/QDateTime>
#include <QtCore/QDir>
#include <QtCore/QMutex>
#include <QtCore/QSaveFile>
#include <QtCore/QStandardPaths>
#include <QtCore/QThreadPool>
#include <QtCore/QTimer>

#include <string_view>

#include "lianliankan/art.h"

namespace {

constexpr int mostPictures = 128;
constexpr int longestSide = 4096;

// A picture's key is "WIDTH HEIGHT ID".
using Pictures = QMap<QString, QImage>;

// `kept` is the art that was read from the cache, and `asked` is the art that this start has asked for.
struct FirstArt {
    Pictures kept;
    Pictures asked;
};

QMutex mutex;
// `firstArt` has a value only during the first second.
std::optional<FirstArt> firstArt;

QString cacheFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/first-art";
}

// The cache's stamp identifies the build and the Qt version, because another build may have other art, and another Qt
// may draw it differently.
QByteArray stamp()
{
    const QFileInfo program("/proc/self/exe");
    return QString("%1 %2 %3\n").arg(qVersion()).arg(program.size()).arg(program.lastModified().toMSecsSinceEpoch()).toUtf8();
}

bool isWorthKeeping(QSize size)
{
    return !size.isEmpty() && qMax(size.width(), size.height()) <= longestSide;
}

QImage::Format formatOf(bool hasAlpha)
{
    return hasAlpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB888;
}

// The checksum finds damage that leaves the file's structure whole. It uses std::hash, because Qt's own hashes are
// slower, or differ from run to run.
quint64 checksum(const QString& name, const QImage& image)
{
    const std::string_view pixels(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    const std::string label = QString("%1 %2 ").arg(image.width()).arg(int(image.format())).append(name).toStdString();
    return std::hash<std::string_view>()(pixels) ^ std::hash<std::string>()(label);
}

// The cache file holds raw pixels, because Qt would stream each image as a PNG.
Pictures readKept()
{
    QFile file(cacheFile());
    if (!file.open(QIODevice::ReadOnly) || file.read(stamp().size()) != stamp())
        return {};
    Pictures pictures;
    for (QDataStream stream(&file); !stream.atEnd();) {
        QString name;
        QSize size;
        bool hasAlpha;
        quint64 storedChecksum;
        stream >> name >> size >> hasAlpha >> storedChecksum;
        if (!isWorthKeeping(size))
            return {};
        QImage& image = pictures[name] = QImage(size, formatOf(hasAlpha));
        if (stream.readRawData(reinterpret_cast<char*>(image.bits()), image.sizeInBytes()) != image.sizeInBytes())
            return {};
        if (checksum(name, image) != storedChecksum)
            return {};
    }
    return pictures;
}

void keep(const Pictures& pictures)
{
    QDir().mkpath(QFileInfo(cacheFile()).path());
    QSaveFile file(cacheFile());
    if (!file.open(QIODevice::WriteOnly))
        return;
    file.write(stamp());
    QDataStream stream(&file);
    for (const auto& [name, picture] : pictures.asKeyValueRange()) {
        const QImage image = picture.convertedTo(formatOf(picture.hasAlphaChannel()));
        stream << name << image.size() << image.hasAlphaChannel() << checksum(name, image);
        stream.writeRawData(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    }
    file.commit();
}

void endFirstSecond()
{
    QMutexLocker lock(&mutex);
    const FirstArt art = *std::exchange(firstArt, std::nullopt);
    if (art.asked.keys() != art.kept.keys())
        QThreadPool::globalInstance()->start([asked = art.asked] { keep(asked); });
}

} // namespace

void recallFirstArt()
{
    firstArt = FirstArt{readKept(), {}};
    QTimer::singleShot(1000, qApp, endFirstSecond);
}

QImage keptOrDrawn(const QString& id, QSize size)
{
    const QString name = QString::number(size.width()) + ' ' + QString::number(size.height()) + ' ' + id;
    QMutexLocker lock(&mutex);
    QImage image = firstArt ? firstArt->kept.value(name) : QImage();
    lock.unlock();
    if (image.isNull())
        image = drawArt(id, size);
    lock.relock();
    if (firstArt && firstArt->asked.size() < mostPictures && isWorthKeeping(image.size()) && !id.contains("own:"))
        firstArt->asked.insert(name, image);
    return image;
}
