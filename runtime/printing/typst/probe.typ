// Uses letters and pictures, to learn whether they can be printed.

#import "style.typ": *

#show: typeset
#data.letters.map(letter => "a" + letter).join(" ")
#for name in data.pictures { image(name, width: 1cm, height: 1cm) }
