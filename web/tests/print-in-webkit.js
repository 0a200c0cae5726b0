// Prints a sheet to a PDF with WebKitGTK: gjs -m print-in-webkit.js URL PAPER FILE

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [url, paper, file] = programArgs;

GLib.setenv("GTK_PRINT_BACKENDS", "file", true);
Gtk.init(null);

const view = new WebKit.WebView();
const frame = new Gtk.Window({ child: view, defaultWidth: 1280, defaultHeight: 720 });
frame.show_all();

const [settings, setup] = [new Gtk.PrintSettings(), new Gtk.PageSetup()];
settings.set_printer("Print to File");
settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, GLib.filename_to_uri(file, null));
setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper));
const printing = new WebKit.PrintOperation({
  webView: view,
  printSettings: settings,
  pageSetup: setup,
});
printing.connect("finished", () => Gtk.main_quit());

// The page's title is the simplest way for it to say that the sheet has been dealt.
view.connect("notify::title", () => view.title === "dealt" && printing.print());
const watch = `setInterval(() => document.querySelector(".paper") && (document.title = "dealt"), 100)`;
const [frames, time] = [WebKit.UserContentInjectedFrames, WebKit.UserScriptInjectionTime];
const script = WebKit.UserScript.new(watch, frames.TOP_FRAME, time.END, null, null);
view.get_user_content_manager().add_script(script);
view.load_uri(url);
Gtk.main();
