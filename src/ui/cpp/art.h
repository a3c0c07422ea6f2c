#pragma once

// Draws art at exactly the size shown, so that both of Qt Quick's back ends only have to copy pixels.

#include <QtGui/QImage>

class QQmlImageProviderBase;

// Serves these addresses under image://art/, where a path that starts with "own:" is the player's:
//   icon/RRGGBB/NAME      an icon in one colour
//   tile/BODY/FACE/SET    a whole tile
//   map/ROWS              a map in miniature
//   plain/PATH            a built-in drawing. An Image that read the file itself would load every image plugin
//   cover/PATH            a picture that fills the size, cropped
//   whole/PATH            a picture of the player's that fits within the size
QQmlImageProviderBase* newArtProvider();
// Draws the art at one of the addresses above. Any thread may call this.
QImage drawArt(const QString& id, QSize size);

void setOwnPicturesFolder(const QString& folder);
// Serves a PNG from memory as the file of this name in a folder of the player's. Both work on any thread.
void holdPreview(const QString& folder, const QString& name, const QByteArray& png);
void releasePreviews(const QString& folder);
QByteArray defaultFaceSvg(int face);
QImage applicationIcon();
