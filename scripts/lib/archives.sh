# The steps of scripts/release that build an archive and try it. Source it from there.

OLDEST_GLIBC=2.17
ARCHIVES=$CARGO_TARGET_DIR/archives
# The address of the Wi-Fi in `on_own_network`.
WIFI=10.20.0.7

build_dist() { cargo build --profile dist --locked --package parlour "$@"; }

# pack SYSTEM BINARY TARGET… makes the archive, and unpacks it again. Sets UNPACKED to its folder.
pack() {
  local version name file sum=(sha256sum)
  has sha256sum || sum=(shasum -a 256)
  version=$(cargo pkgid --package parlour | sed 's/.*[#@]//')
  name=parlour-$version-$1
  UNPACKED=$SCRATCH/unpacked/$name
  mkdir -p "$ARCHIVES" "$SCRATCH/$name" "$SCRATCH/unpacked"
  cp -R "$2" README.md LICENSE-APACHE LICENSE-MIT docs examples packaging "$SCRATCH/$name"
  python3 scripts/lib/notices.py "${@:3}" >"$SCRATCH/$name/THIRD-PARTY.txt"
  if [[ $1 == windows* ]]; then
    file=$name.zip
    (cd "$SCRATCH" && python3 -m zipfile -c "$ARCHIVES/$file" "$name")
    python3 -m zipfile -e "$ARCHIVES/$file" "$SCRATCH/unpacked"
  else
    file=$name.tar.gz
    tar -czf "$ARCHIVES/$file" -C "$SCRATCH" "$name"
    tar -xzf "$ARCHIVES/$file" -C "$SCRATCH/unpacked"
  fi
  (cd "$ARCHIVES" && "${sum[@]}" "$file" >"$file.sha256")
  echo "Made $ARCHIVES/$file"
}

# Runs a command in a network namespace with a Wi-Fi and a virtual adapter, and no way out.
on_own_network() {
  # shellcheck disable=SC2016 # For the inner shell.
  PATH=$PATH:/usr/sbin unshare --user --map-root-user --net bash -ec '
    ip link add name wlan0 type veth peer name vmnet8
    ip address add "$0/24" dev wlan0
    ip address add 192.168.5.1/24 dev vmnet8
    for name in lo wlan0 vmnet8; do ip link set "$name" up; done
    ip route add default via "${0%.*}.1"
    exec "$@"' "$WIFI" "$@"
}

step_linux() {
  local target=x86_64-unknown-linux-gnu tools=$CARGO_TARGET_DIR/tools/glibc-$OLDEST_GLIBC
  local prefix=$tools/bin/x86_64-conda-linux-gnu old=$tools/x86_64-conda-linux-gnu/sysroot/lib64
  need_namespaces
  from_conda_forge "$tools" gcc_impl_linux-64 "sysroot_linux-64=$OLDEST_GLIBC" patchelf
  CC_x86_64_unknown_linux_gnu=$prefix-gcc AR_x86_64_unknown_linux_gnu=$prefix-ar \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$prefix-gcc build_dist --target $target
  cp "$CARGO_TARGET_DIR/$target/dist/parlour" "$SCRATCH/parlour"
  # That compiler writes its own folder into the binary.
  "$tools/bin/patchelf" --remove-rpath "$SCRATCH/parlour"
  pack linux-x86_64 "$SCRATCH/parlour" $target
  on_own_network "${TRY[@]}" --wifi $WIFI "$UNPACKED/parlour"
  echo "Again, on glibc $OLDEST_GLIBC"
  "$tools/bin/patchelf" --set-interpreter "$old/ld-linux-x86-64.so.2" "$UNPACKED/parlour"
  "$tools/bin/patchelf" --force-rpath --set-rpath "$old:$tools/lib" "$UNPACKED/parlour"
  on_own_network "${TRY[@]}" --wifi $WIFI "$UNPACKED/parlour"
}

# The standard library is built from its source, so no second toolchain is needed.
step_windows() {
  local target=x86_64-pc-windows-gnu version tools library start
  version=$(rustc --version | cut -d' ' -f2)
  tools=$CARGO_TARGET_DIR/tools/rust-src-$version
  library=$tools/lib/rustlib/src/rust/library
  need_namespaces
  has x86_64-w64-mingw32-gcc && has wine || install_packages "gcc-mingw-w64-x86-64 wine wine64" ""
  from_conda_forge "$tools" "rust-src=$version"
  mkdir -p "$tools/startup"
  for start in rsbegin rsend; do
    RUSTC_BOOTSTRAP=1 rustc --target $target --emit obj -O -o "$tools/startup/$start.o" \
      "$library/rtstartup/$start.rs"
  done
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library \
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $tools/startup" \
    build_dist --target $target -Zbuild-std
  pack windows-x86_64 "$CARGO_TARGET_DIR/$target/dist/parlour.exe" $target
  # Beside the unpacked copy only: Windows has its own.
  x86_64-w64-mingw32-gcc -shared -o "$UNPACKED/bcryptprimitives.dll" scripts/lib/process_prng.c
  on_own_network "${TRY[@]}" --wifi $WIFI --wine "$UNPACKED/parlour.exe"
}

step_macos() {
  local targets=(aarch64-apple-darwin x86_64-apple-darwin) target binaries=()
  rustup target add "${targets[@]}"
  for target in "${targets[@]}"; do
    build_dist --target "$target"
    binaries+=("$CARGO_TARGET_DIR/$target/dist/parlour")
  done
  lipo -create -output "$SCRATCH/parlour" "${binaries[@]}"
  codesign --force --sign - "$SCRATCH/parlour"
  pack macos "$SCRATCH/parlour" "${targets[@]}"
  "${TRY[@]}" "$UNPACKED/parlour"
}

step_archive() {
  if [ "$(uname)" = Darwin ]; then
    step_macos
  else
    step_linux
    step_windows
  fi
}
