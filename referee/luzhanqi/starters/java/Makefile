# `make` compiles src/ into build/. It needs Java 17 or later.
build/Main.class: $(wildcard src/*.java)
	rm -rf build
	javac -Xlint -d build $^
